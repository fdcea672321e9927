//! A solution beside the reference. Both run in workers built with one profile.

use std::io;

use kata_report::{ComparedExample, ComparedSize, Comparison, Event, Usage, Verdict, Workers};

use crate::case::{AnyShape, Case, Task};
use crate::limits::Budget;
use crate::tester::Tester;

const TIMINGS: usize = 3;

pub fn compare(task: &Task, workers: &Workers) -> io::Result<Event> {
    let reference =
        workers.reference.as_deref().ok_or(io::Error::other("no reference was built"))?;
    let (yours, reference) =
        (&mut Tester::new(task, &workers.subject), &mut Tester::new(task, reference));
    // After one runaway, the others are not waited for in full.
    let mut budget = Budget::Full;
    let mut examples = Vec::new();
    for ((name, _), case) in task.examples.iter().zip(task.example_cases()) {
        let (outcome, right) = (yours.run_alone(&case, budget)?, case.right_answer().to_vec());
        budget = if outcome.hit_limit() { Budget::Short } else { budget };
        examples.push(ComparedExample {
            name: name.to_string(),
            verdict: outcome.verdict(),
            yours: outcome.answer.as_deref().map(|answer| case.answer_text(answer)),
            reference: case.answer_text(&right),
            same: outcome.answer == Some(right),
        });
    }

    let mut sizes = Vec::new();
    // The last shape is the most like an everyday input, and the largest is the plainest.
    let mut shapes = task.shapes.iter();
    for shape in [shapes.next_back(), shapes.max_by_key(|shape| shape.size)].into_iter().flatten() {
        let most = task.largest.min(100_000);
        let step = if most >= 1000 { 10 } else { 3 };
        let mut stopped = None;
        for size in [most / step / step, most / step, most] {
            let case = shape.build(size.max(AnyShape::LEAST_SIZE), 0);
            let measured = match stopped {
                Some(verdict) => Err(verdict),
                None => measure(yours, &case, budget)?,
            };
            stopped = measured
                .err()
                .filter(|verdict| matches!(verdict, Verdict::Timeout | Verdict::Memory));
            let reference = measure(reference, &case, Budget::Full)?;
            let reference = reference.map_err(|verdict| {
                io::Error::other(format!("the reference got `{}`", verdict.name()))
            })?;
            sizes.push(ComparedSize {
                shape: shape.about.into(),
                summary: case.summary(),
                yours: measured,
                reference,
            });
        }
    }
    Ok(Event::Comparison(Comparison { examples, sizes }))
}

fn measure(tester: &mut Tester, case: &Case, budget: Budget) -> io::Result<Result<Usage, Verdict>> {
    let mut least = u64::MAX;
    let mut timings = 0;
    loop {
        let outcome = tester.run(case, budget)?;
        // A solution that only looks at too much is still worth measuring.
        if !matches!(outcome.verdict(), Verdict::Pass | Verdict::Slow) {
            return Ok(Err(outcome.verdict()));
        }
        let cost = outcome.usage;
        least = least.min(cost.cpu_nanos);
        timings += 1;
        if timings == TIMINGS || least > 100_000_000 {
            return Ok(Ok(Usage {
                steps: cost.steps,
                cpu_nanos: least,
                peak_bytes: cost.peak_bytes,
            }));
        }
    }
}
