//! Runs, or traces, one input of the learner's own.

use std::io;
use std::sync::Mutex;

use kata_graph::probe;
use kata_reader::Source;
use kata_report::{Event, Given, Replay, Report, Scene, ShownAnswer, Trace, Verdict};

use super::own_input::{self, OwnInput, THEN};
use super::{Pending, announce, counterexample};
use crate::case::{Case, Task};
use crate::describe::{self, MOST_DRAWN};
use crate::limits::Budget;
use crate::mistakes::STATE_KEPT;
use crate::naming;
use crate::outcome::{Failure, Outcome};
use crate::plan::Plan;
use crate::scaling::{self, Scaler, Scaling};
use crate::searches;
use crate::tester::{TRACED_READS, Tester};

/// A trace draws a longer input, but does not quote it.
const LONGEST_TRACED_TEXT: usize = 2000;

fn accept<'a>(task: &'a Task, text: Option<&str>, given: &Given) -> Result<OwnInput<'a>, String> {
    let source = Source::new(text.unwrap_or(task.examples[0].1));
    let input = own_input::read(
        task,
        &Source { from: given.from.as_deref(), to: given.to.as_deref(), ..source },
    )?;
    announce(&Event::Accepted);
    Ok(input)
}

pub fn run(task: &Task, text: Option<&str>, given: &Given, workers: &Pending) -> io::Result<Event> {
    let input = match accept(task, text, given) {
        Ok(input) => input,
        Err(cause) => return Ok(Event::Refused(cause)),
    };
    let tester = &mut Tester::new(task, &workers.wait().subject);
    // A shape is run at growing sizes, as `check` runs it, so that `slow` repeats too.
    if let Some((shape, size, seed)) = input.recipe
        && let Scaling::Slow(growth) = Scaler::new(tester, shape, seed)
            .run(&scaling::cases(shape, size, 4, seed), task.largest)?
    {
        return Ok(Event::Report(Box::new(counterexample::slow_report(
            tester, shape, seed, &growth,
        )?)));
    }
    let outcome = tester.replay(input.earlier.as_slice(), &input.case, 0)?;
    let mut report = report(tester, &input, &outcome, MOST_DRAWN)?;
    if let (Some(shown), Some(answer)) =
        (report.trial.as_mut().and_then(|trial| trial.answer.as_mut()), &outcome.answer)
    {
        shown.value = input.case.answer_json(answer);
    }
    Ok(Event::Report(Box::new(report)))
}

pub fn trace(
    task: &Task,
    text: Option<&str>,
    given: &Given,
    workers: &Pending,
) -> io::Result<Event> {
    let input = match accept(task, text, given) {
        Ok(input) => input,
        Err(cause) => return Ok(Event::Refused(cause)),
    };
    let mut scene = input.case.scene();
    let reference = replay_reference(&input.case, &scene);
    let tester = &mut Tester::new(task, &workers.wait().subject);
    let outcome = tester.replay(input.earlier.as_slice(), &input.case, TRACED_READS)?;
    let mut report = report(tester, &input, &outcome, usize::MAX)?;
    if let Some(trial) = &mut report.trial {
        trial.input.scene = None;
        if trial.input.text.len() > LONGEST_TRACED_TEXT {
            trial.input.text.clear();
        }
    }
    let total_reads = outcome.usage.reads.max(outcome.reads.len() as u64);
    let search = searches::condense(&scene, &outcome.reads, total_reads);
    let layers = searches::layers(&scene);
    let omits_edges = searches::omit_excess_edges(&mut scene);
    Ok(Event::Trace(Box::new(Trace { report, search, reference, scene, layers, omits_edges })))
}

fn report(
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

/// The reference is linked into the judge, so its trace needs no worker.
fn replay_reference(case: &Case, scene: &Scene) -> Replay {
    static READS: Mutex<Vec<u32>> = Mutex::new(Vec::new());
    probe::listen(|spot| {
        if probe::reads() <= TRACED_READS
            && let Ok(mut reads) = READS.lock()
        {
            reads.push(spot as u32);
        }
    });
    probe::restart(0);
    let answer = case.right_answer().to_vec();
    let total_reads = probe::reads();
    probe::restart(u64::MAX);
    let reads = READS.lock().map(|mut reads| std::mem::take(&mut *reads)).unwrap_or_default();
    Replay {
        search: searches::condense(scene, &reads, total_reads),
        answer: ShownAnswer {
            text: case.answer_text(&answer),
            value: serde_json::Value::Null,
            marks: case.marks(&answer),
        },
    }
}
