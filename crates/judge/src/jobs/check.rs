//! Grades a solution: in full, or on the examples alone.

use std::io;

use kata_reader::Source;
use kata_report::{Event, Report, Verdict, words};

use super::channel::{Pending, announce};
use super::{counterexample, own_input};
use crate::case::{Case, Failure, Task};
use crate::cost;
use crate::describe;
use crate::limits::Budget;
use crate::plan::Plan;
use crate::tester::Tester;

/// `saved` holds each case's file and text.
fn read_own_cases(task: &Task, saved: &[(String, String)]) -> Result<Vec<Case>, String> {
    let mut cases = Vec::new();
    for (file, text) in saved {
        let cause = match own_input::read(task, &Source::new(text)) {
            Ok(own) if own.case.is_gradable() => {
                cases.extend(own.earlier.into_iter().chain([own.case]));
                continue;
            }
            Ok(_) => "it is beyond the limits that are graded".into(),
            Err(cause) => cause,
        };
        return Err(format!("{file}: {cause}. Correct that file, or delete it"));
    }
    Ok(cases)
}

pub fn examples(task: &Task, saved: &[(String, String)], workers: &Pending) -> io::Result<Event> {
    let cases = match read_own_cases(task, saved) {
        Ok(own_cases) => [task.example_cases(), own_cases].concat(),
        Err(cause) => return Ok(Event::Refused(cause)),
    };
    let mut tester = Tester::new(task, &workers.wait().subject);
    let mut report = Report::new(Verdict::Pass);
    for case in &cases {
        let outcome = tester.replay(&[], case)?;
        if outcome.fault.is_some() {
            let failure = Failure { case: case.clone(), outcome };
            report = Report { cases: report.cases, ..describe::failure(task, &failure, |_| {}) };
            break;
        }
        report.cases += 1;
    }
    Ok(Event::Report(Box::new(report)))
}

pub fn check(
    task: &Task,
    seed: u64,
    saved: &[(String, String)],
    workers: &Pending,
) -> io::Result<Event> {
    let plan = match read_own_cases(task, saved) {
        Ok(own_cases) => Plan::new(task, seed, own_cases),
        Err(cause) => return Ok(Event::Refused(cause)),
    };
    plan.prepare(&|| workers.is_waiting());
    let worker = &workers.wait().subject;
    // A runaway is shrunk before it is given the full limits, so that they are waited for once.
    for budget in [Budget::Short, Budget::Full] {
        let search =
            plan.search(worker, budget, &|count| announce(&Event::ExamplesPassed(count)))?;
        let report = match search.found {
            Some(found) => counterexample::report(&mut Tester::new(task, worker), &plan, found)?,
            None => Some(Report {
                largest: words::count(plan.largest_size(), task.unit),
                ..Report::new(Verdict::Pass)
            }),
        };
        if let Some(report) = report {
            let passed = report.verdict == Verdict::Pass;
            announce(&Event::Report(Box::new(Report { cases: search.right_answers, ..report })));
            if passed {
                announce(&Event::Cost(cost::measure(
                    &mut Tester::new(task, worker),
                    &plan,
                    &search.series,
                )?));
            }
            // Freeing the cases would only keep the learner waiting.
            std::process::exit(0);
        }
    }
    unreachable!("under the full limits no failure is only a suspect")
}
