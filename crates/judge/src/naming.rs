//! Names the mistake behind a failure, from the exercise's rows and then from the stock ones.
//!
//! A row must explain the input that is shown. A tiny input fits many explanations, so the row must
//! also explain the solution's other failures, and predict none where the solution is right.

use std::cell::{Cell, LazyCell, RefCell};
use std::collections::HashMap;
use std::io;

use crate::case::{AnyRow, Case, Failure, Rerun};
use crate::limits::Budget;
use crate::mistakes::{self, COUNTER_TOO_NARROW, Facts, Mistake, RECURSION_TOO_DEEP};
use crate::outcome::{Fault, Outcome};
use crate::plan::Plan;
use crate::tester::Tester;

const MOST_WITNESSES: usize = 30;
const LEAST_WITNESSES: usize = 2;
/// Each runaway costs a process and its time limit, so few are allowed.
const MOST_RUNAWAYS: usize = 4;
const MOST_WORK_UNSCREENED: usize = 1000;

/// What the solution does on other small inputs.
#[derive(Default)]
pub struct Sample {
    /// Those on which it fails as it does on the input shown.
    pub witnesses: Vec<Failure>,
    pub passes: Vec<Case>,
}

/// `threshold` is the size at which a shape starts to fail, if the failure has one.
pub fn name_mistake(
    tester: &mut Tester,
    plan: &Plan,
    failure: &Failure,
    threshold: Option<usize>,
) -> io::Result<Option<Mistake>> {
    let fault = failure.outcome.fault.as_ref();
    let stock =
        fault.and_then(|fault| mistakes::stock(&Facts::new(fault, failure.case.size(), threshold)));
    // A size may be telling by chance, so it yields to what the exercise finds out. These do not.
    let is_stated = matches!(fault, Some(Fault::Panic(_) | Fault::Stack));
    if is_stated && [Some(COUNTER_TOO_NARROW), Some(RECURSION_TOO_DEEP)].contains(&stock) {
        return Ok(stock);
    }
    // No row explains waiting, and each further try would wait again.
    if matches!(fault, Some(Fault::Idle)) {
        return Ok(None);
    }
    let sample = sample(tester, plan, failure)?;
    let (tester, runaways) = (RefCell::new(tester), Cell::new(0));
    // The same telling inputs are asked for with every witness.
    let tried = RefCell::new(HashMap::<Vec<u8>, Outcome>::new());
    let rerun = |case: &Case| {
        case.is_gradable().then_some(())?;
        if let Some(outcome) = tried.borrow().get(case.bytes()) {
            return Some(outcome.clone());
        }
        (runaways.get() < 2 * MOST_RUNAWAYS).then_some(())?;
        let outcome = tester.borrow_mut().run(case, Budget::Short).ok()?;
        runaways.set(runaways.get() + usize::from(outcome.needs_full_budget()));
        tried.borrow_mut().insert(case.bytes().to_vec(), outcome.clone());
        Some(outcome)
    };
    Ok(first_fit(&plan.task.rows, failure, &sample, &rerun).or(stock))
}

pub fn first_fit(
    rows: &[AnyRow],
    shown: &Failure,
    sample: &Sample,
    rerun: Rerun,
) -> Option<Mistake> {
    let Sample { witnesses, passes } = sample;
    // On how many inputs the row is mistaken, if it fits.
    let misses = |index: usize| {
        let explains =
            |failure: &Failure| failure.case.row_explains(index, &failure.outcome, rerun);
        let has_witnesses = !rows[index].needs_witnesses || witnesses.len() >= LEAST_WITNESSES;
        // A few may differ, as the order of a solution's loops can differ from a model's.
        let mispredicted = LazyCell::new(|| {
            let cases = passes.iter().filter(|case| case.row_predicts_failure(index));
            count_up_to(cases, witnesses.len() / 6)
        });
        // A model need not be quick, so small inputs get to rule it out before it meets a large one.
        let may_fit = shown.case.work() <= MOST_WORK_UNSCREENED || mispredicted.is_some();
        (has_witnesses && may_fit && explains(shown)).then_some(())?;
        let unexplained = witnesses.iter().filter(|witness| !explains(witness));
        Some((count_up_to(unexplained, witnesses.len() / 15)? + (*mispredicted)?, index))
    };
    let first = (0..rows.len()).find_map(misses)?;
    // Two models may be nearly alike, so a later one wins if it is closer.
    let rivals = (first.1 + 1..rows.len())
        .filter(|&index| first.0 > 0 && shown.case.row_predicts_failure(index));
    Some(rows[rivals.filter_map(misses).fold(first, Ord::min).1].mistake)
}

/// `None` as soon as there are more than `most`.
fn count_up_to(items: impl Iterator, most: usize) -> Option<usize> {
    Some(items.take(most + 1).count()).filter(|&count| count <= most)
}

fn sample(tester: &mut Tester, plan: &Plan, shown: &Failure) -> io::Result<Sample> {
    let tiny = plan.tiny_cases();
    let spread = tiny.iter().step_by(tiny.len() / 600 + 1).cloned().collect();
    let (mut sample, mut runaways) = (Sample::default(), 0);
    let sources = [
        (plan.small_random_cases(), MOST_WITNESSES * 2 / 3),
        (spread, MOST_WITNESSES),
        (plan.larger_random_cases(), MOST_WITNESSES / 3),
    ];
    for (cases, wanted) in sources {
        let mut rest = &cases[..];
        while !rest.is_empty() && sample.witnesses.len() < wanted && runaways < MOST_RUNAWAYS {
            let (mut judged, mut stopped) = (0, false);
            tester.each_failure(rest, Budget::Short, &mut |index, other| {
                sample.passes.extend_from_slice(&rest[judged..index]);
                judged = index + 1;
                let ended_worker = other.outcome.needs_full_budget()
                    || matches!(other.outcome.fault, Some(Fault::Crash(_)));
                runaways += usize::from(ended_worker);
                if other.outcome.fails_like(&shown.outcome)
                    && other.case.bytes() != shown.case.bytes()
                {
                    sample.witnesses.push(other);
                }
                stopped = ended_worker || sample.witnesses.len() >= wanted;
                !stopped
            })?;
            if !stopped {
                sample.passes.extend_from_slice(&rest[judged..]);
                judged = rest.len();
            }
            rest = &rest[judged..];
        }
    }
    Ok(sample)
}

#[cfg(test)]
mod tests;
