//! Runs one input of the learner's own.

use std::io;

use kata_report::{Event, Report, Verdict};

use super::counterexample;
use super::own_input::{OwnInput, THEN};
use crate::case::{AnyShape, Failure};
use crate::describe::{self, MOST_DRAWN};
use crate::limits::Budget;
use crate::mistakes::STATE_KEPT;
use crate::naming;
use crate::outcome::Outcome;
use crate::plan::Plan;
use crate::scaling::{self, Scaler, Scaling};
use crate::tester::Tester;

pub fn run(tester: &mut Tester, input: &OwnInput, wants_json: bool) -> io::Result<Event> {
    if let Some(report) = slow_report(tester, input.recipe)? {
        return Ok(Event::Report(Box::new(report)));
    }
    let outcome = tester.replay(input.earlier.as_slice(), &input.case)?;
    let mut report = report(tester, input, &outcome, MOST_DRAWN)?;
    if let (Some(shown), Some(answer)) =
        (report.trial.as_mut().and_then(|trial| trial.answer.as_mut()), &outcome.answer)
        && wants_json
    {
        shown.value = input.case.answer_json(answer);
    }
    Ok(Event::Report(Box::new(report)))
}

/// A shape is run at growing sizes, as `check` runs it, so that `slow` repeats too.
pub fn slow_report(
    tester: &mut Tester,
    recipe: Option<(&AnyShape, usize, u64)>,
) -> io::Result<Option<Report>> {
    let Some((shape, size, seed)) = recipe else { return Ok(None) };
    let (cases, largest) = (scaling::cases(shape, size, 4, seed), tester.task.largest);
    match Scaler::new(tester, shape, seed).run(&cases, largest)? {
        Scaling::Slow(growth) => {
            counterexample::slow_report(tester, shape, seed, &growth).map(Some)
        }
        _ => Ok(None),
    }
}

pub fn report(
    tester: &mut Tester,
    input: &OwnInput,
    outcome: &Outcome,
    most_drawn: usize,
) -> io::Result<Report> {
    let OwnInput { case, earlier, recipe } = input;
    let verdict = outcome.verdict();
    let mut trial = describe::trial(tester.task, case, outcome, most_drawn);
    if let Some((shape, size, seed)) = *recipe {
        trial.input.text = describe::recipe(shape, size, seed);
    }
    if let Some(earlier) = earlier.as_ref().filter(|_| !trial.input.text.is_empty()) {
        trial.input.text = format!("{}{THEN}{}", earlier.print(), trial.input.text);
    }
    if !matches!(verdict, Verdict::Pass | Verdict::Todo) {
        if !case.is_gradable() {
            trial.notes.push(
                "This input is beyond the limits that are graded, so `check` never asks for it."
                    .into(),
            );
        } else if earlier.is_some() && tester.run_alone(case, Budget::Short)?.fault.is_none() {
            trial.mistake = Some(describe::mistake(STATE_KEPT));
        } else if case.size() <= 30 {
            let failure = Failure { case: case.clone(), outcome: outcome.clone() };
            let plan = Plan::new(tester.task, 0, Vec::new());
            trial.mistake =
                naming::name_mistake(tester, &plan, &failure, None)?.map(describe::mistake);
        }
    }
    let cases = usize::from(verdict == Verdict::Pass);
    Ok(Report { cases, largest: case.summary(), trial: Some(trial), ..Report::new(verdict) })
}
