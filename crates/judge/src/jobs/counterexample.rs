//! From a first fault to a report: the smallest input, and the mistake behind it.

use std::cell::RefCell;
use std::io;

use kata_report::{Report, Verdict};
use kata_worker::protocol::Watch;

use super::unrepeatable;
use crate::case::{AnyShape, Case, Failure};
use crate::describe::{self, MOST_DRAWN};
use crate::growth::Growth;
use crate::limits::Budget;
use crate::outcome::{Fault, Outcome};
use crate::plan::{Found, Plan};
use crate::shrink::Shrinker;
use crate::tester::Tester;
use crate::{Slowdown, mistakes, naming};

/// Larger inputs are shrunk only along their shape.
const MOST_REDUCED: usize = 20_000;
/// Longer inputs are given as a recipe, which fits any command line.
const LONGEST_TEXT: usize = 6000;
/// How often a failure gets to repeat before it is taken to need an earlier call.
const REPEATS: usize = 12;

/// `None` if what a short budget stopped is no failure under the full limits.
pub fn report(tester: &mut Tester, plan: &Plan, found: Found) -> io::Result<Option<Report>> {
    let (failure, earlier, origin, budget) = match found {
        Found::Slow { growth, shape } => {
            return slow_report(tester, shape, plan.seed, &growth).map(Some);
        }
        Found::InBatch { failure, earlier, budget } => (failure, earlier, None, budget),
        Found::InShape { failure, shape, passed, size } => {
            let earlier = passed.map(|size| shape.build(size, plan.seed)).into_iter().collect();
            (failure, earlier, Some((shape, passed.unwrap_or(size), size)), Budget::Full)
        }
    };
    if failure.outcome.verdict() == Verdict::Todo
        || matches!(failure.outcome.fault, Some(Fault::BatchTooLong))
    {
        return Ok(Some(describe::failure(tester.task, &failure, |_| {})));
    }
    let is_only_suspect = budget == Budget::Short && failure.outcome.needs_full_budget();
    if !earlier.is_empty() && !repeats_alone(tester, &failure)? {
        return (!is_only_suspect)
            .then(|| unrepeatable::report(tester, plan, failure, earlier))
            .transpose();
    }

    let mut shrinker = Shrinker::new(tester, failure.clone());
    let threshold = origin
        .map(|(shape, passed, failed)| shrinker.bisect(shape, plan.seed, passed, failed))
        .transpose()?;
    let along_shape = shrinker.best.clone();
    if origin.is_none() {
        shrinker.try_tiny(&plan.tiny_cases())?;
    }
    if shrinker.best.case.size() <= MOST_REDUCED
        && (origin.is_none() || !matches!(failure.outcome.fault, Some(Fault::Stack)))
    {
        shrinker.reduce(&attempt_alone)?;
    }
    let reduced = shrinker.best;
    let keeps_shape = origin.is_some()
        && (reduced.case.work() > MOST_DRAWN || reduced.case.print().len() > LONGEST_TEXT);
    let smallest = if keeps_shape { along_shape } else { reduced };

    let confirmed = confirm(tester, &smallest)?;
    if is_only_suspect && confirmed.is_none() {
        return Ok(None);
    }
    let shape_size = if confirmed.is_some() {
        threshold.filter(|_| keeps_shape)
    } else {
        origin.map(|origin| origin.2)
    };
    let shown = confirmed.unwrap_or(failure);
    let mistake = naming::name_mistake(tester, plan, &shown, threshold)?;
    Ok(Some(describe::failure(tester.task, &shown, |trial| {
        trial.mistake = mistake.map(describe::mistake);
        if let (Some((shape, ..)), Some(size)) = (origin, shape_size) {
            describe::as_recipe(trial, shape, size, plan.seed);
        }
    })))
}

/// A quick run in the current process, and one in a new process only if that fails.
fn attempt_alone(tester: &mut Tester, case: &Case, budget: Budget) -> io::Result<Outcome> {
    let outcome = tester.run(case, budget)?;
    if outcome.fault.is_none() || outcome.needs_full_budget() {
        Ok(outcome)
    } else {
        tester.run_alone(case, budget)
    }
}

fn repeats_alone(tester: &mut Tester, failure: &Failure) -> io::Result<bool> {
    let budget = if failure.outcome.needs_full_budget() { Budget::Short } else { Budget::Full };
    for _ in 0..if failure.case.work() > MOST_DRAWN { 2 } else { REPEATS } {
        if tester.run_alone(&failure.case, budget)?.fault.is_some() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Runs the shrunk input under the full limits, for its prints and because a short budget proves nothing.
fn confirm(tester: &mut Tester, smallest: &Failure) -> io::Result<Option<Failure>> {
    let outcome = tester.replay(&[], &smallest.case)?;
    if outcome.fails_like(&smallest.outcome)
        || (outcome.needs_full_budget() && smallest.outcome.needs_full_budget())
    {
        return Ok(Some(Failure { case: smallest.case.clone(), outcome }));
    }
    // A `HashMap`'s order differs from run to run. A wrong answer that was seen is wrong all the same.
    Ok((!smallest.outcome.needs_full_budget()).then(|| smallest.clone()))
}

pub fn slow_report(
    tester: &mut Tester,
    shape: &AnyShape,
    seed: u64,
    growth: &Growth,
) -> io::Result<Report> {
    let sample = shape.build(growth.small.size.min(32), seed);
    let reads = tester
        .run_watching(&sample, Budget::Short, Watch { reads: 20_000, ..Watch::default() })?
        .reads;
    let (task, tester) = (tester.task, RefCell::new(tester));
    let is_quick_on = &|case: &Case| {
        let outcome = tester.borrow_mut().run(case, Budget::Full);
        outcome.is_ok_and(|it| {
            it.fault.is_none() && it.usage.cpu_nanos * 3 < growth.large.usage.cpu_nanos
        })
    };
    let slowdown = Slowdown {
        shape: shape.name,
        measure: growth.measure,
        explosive: growth.is_explosive(),
        hoards: growth.hoards(),
        sample: &sample,
        reads: &reads,
        size: growth.large.size,
        is_quick_on,
    };
    let mut trial =
        describe::trial(task, &shape.build(growth.large.size, seed), &Outcome::default(), 0);
    trial.finding = describe::growth(task, growth);
    trial.mistake = task
        .rows
        .iter()
        .enumerate()
        .find(|(row, _)| sample.row_explains_slowdown(*row, &slowdown))
        .map(|(_, row)| row.mistake)
        .or(mistakes::stock_slow(growth))
        .map(describe::mistake);
    describe::as_recipe(&mut trial, shape, growth.large.size, seed);
    Ok(Report { trial: Some(trial), ..Report::new(Verdict::Slow) })
}
