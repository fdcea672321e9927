//! Names the mistake behind a failure. A tiny counterexample fits many explanations, so one is
//! named only if it also explains the solution's other failures.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::io;

use crate::Mistake;
use crate::case::Case;
use crate::limits::Budget;
use crate::mistakes::{self, COUNTER_TOO_NARROW, RECURSION_TOO_DEEP};
use crate::outcome::{Failure, Fault, Outcome};
use crate::plan::Plan;
use crate::tester::Tester;

const WITNESSES: usize = 30;
/// Each runaway costs a process and its budget, so few are allowed.
const MOST_RUNAWAYS: usize = 6;

/// `threshold` is the size at which a shape starts to fail, if the failure has one.
pub fn name_mistake(
    tester: &mut Tester,
    plan: &Plan,
    failure: &Failure,
    threshold: Option<usize>,
) -> io::Result<Option<Mistake>> {
    let others =
        if failure.case.size() <= 30 { witnesses(tester, plan, failure)? } else { Vec::new() };
    let tester = RefCell::new(tester);
    let runaways = Cell::new(0);
    // The same probes are asked for with every witness.
    let probed = RefCell::new(HashMap::<Vec<u8>, Outcome>::new());
    let rerun = |case: &Case| {
        if let Some(outcome) = probed.borrow().get(case.bytes()) {
            return Some(outcome.clone());
        }
        let allowed = case.is_gradable() && runaways.get() < MOST_RUNAWAYS;
        let outcome = allowed.then(|| tester.borrow_mut().run(case, Budget::Short).ok())??;
        runaways.set(runaways.get() + usize::from(outcome.needs_full_budget()));
        probed.borrow_mut().insert(case.bytes().to_vec(), outcome.clone());
        Some(outcome)
    };
    let suspects_of = |failure: &Failure| failure.case.suspects(&failure.outcome, &rerun);
    let evident = failure.outcome.fault.as_ref().and_then(|fault| {
        mistakes::stock(&mistakes::Facts::new(fault, failure.case.size(), threshold))
    });
    // A size may be telling by chance, so it yields to what the exercise finds out. These do not.
    let is_stated = matches!(failure.outcome.fault, Some(Fault::Panic(_) | Fault::Stack));
    if is_stated && [Some(COUNTER_TOO_NARROW), Some(RECURSION_TOO_DEEP)].contains(&evident) {
        return Ok(evident);
    }
    let suspects = suspects_of(failure);
    if suspects.is_empty() {
        return Ok(evident);
    }
    let testimony: Vec<_> = others.iter().map(suspects_of).collect();
    let explains = |suspect: &Mistake| {
        testimony.iter().filter(|named| !named.contains(suspect)).count() <= testimony.len() / 15
    };
    Ok(suspects.into_iter().find(explains).or(evident))
}

/// Other small inputs that fail in the same way.
fn witnesses(tester: &mut Tester, plan: &Plan, failure: &Failure) -> io::Result<Vec<Failure>> {
    let tiny = plan.tiny_cases();
    let spread = tiny.iter().step_by(tiny.len() / 600 + 1).cloned();
    let mut found = Vec::new();
    let mut runaways = 0;
    for (cases, wanted) in
        [(plan.small_random_cases(), WITNESSES * 2 / 3), (spread.collect(), WITNESSES)]
    {
        let mut rest = &cases[..];
        while !rest.is_empty() && found.len() < wanted && runaways < MOST_RUNAWAYS / 2 {
            let mut stopped_at = rest.len();
            tester.each_failure(rest, Budget::Short, &mut |index, other| {
                if other.outcome.needs_full_budget()
                    || matches!(other.outcome.fault, Some(Fault::Crash(_)))
                {
                    runaways += 1;
                    stopped_at = index + 1;
                }
                if other.outcome.fails_like(&failure.outcome) {
                    found.push(other);
                }
                found.len() < wanted
            })?;
            rest = &rest[stopped_at..];
        }
    }
    Ok(found)
}
