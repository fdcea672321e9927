//! Names the mistake behind a failure. A tiny counterexample fits many explanations, so one is
//! named only if it also explains the solution's other failures.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::io;

use crate::Mistake;
use crate::case::Case;
use crate::limits::Budget;
use crate::mistakes::{
    self, COUNTER_TOO_NARROW, ENDLESS_RECURSION, FIXED_CAPACITY, RECURSION_TOO_DEEP,
};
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
    let evident = self_evident(failure, threshold);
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

/// The sizes that people write into their code.
fn round_numbers() -> impl Iterator<Item = usize> {
    let tenths = [10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90];
    let decimal = [100, 1000, 10_000].into_iter().flat_map(move |unit| tenths.map(|n| n * unit));
    decimal.chain((9..18).map(|bits| 1 << bits))
}

/// What a failure says without any knowledge of the task.
fn self_evident(failure: &Failure, threshold: Option<usize>) -> Option<Mistake> {
    let size = failure.case.size();
    // A threshold below the size shown did not hold under the full limits.
    let threshold = threshold.filter(|&threshold| threshold >= size);
    let starts_at = |edge: usize| {
        threshold.is_some_and(|threshold| threshold.abs_diff(edge) <= 4)
            || (edge..=edge + 2).contains(&size)
    };
    let outgrows_a_type = [5, 6, 7, 8, 15, 16].into_iter().any(|bits| starts_at(1 << bits));
    match failure.outcome.fault.as_ref()? {
        Fault::Stack if size > 1000 && !outgrows_a_type => Some(RECURSION_TOO_DEEP),
        Fault::Stack if size <= 30 => Some(ENDLESS_RECURSION),
        Fault::Panic(panic) => {
            let wrapped = outgrows_a_type && panic.message.contains("index is 1844674407");
            mistakes::behind_panic(&panic.message, size)
                .filter(|_| !wrapped)
                .or(outgrows_a_type.then_some(COUNTER_TOO_NARROW))
        }
        Fault::Wasteful(_) | Fault::Crash(_) => None,
        Fault::Wrong(_) if outgrows_a_type => Some(COUNTER_TOO_NARROW),
        // An exponential search also meets a limit at a few dozen nodes.
        _ if outgrows_a_type && threshold.is_some_and(|size| size > 100) => {
            Some(COUNTER_TOO_NARROW)
        }
        Fault::Wrong(_) if threshold.is_some() && round_numbers().any(starts_at) => {
            Some(FIXED_CAPACITY)
        }
        _ => None,
    }
}
