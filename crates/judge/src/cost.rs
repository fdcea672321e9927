//! Whether a solution that passed grows as an interviewer expects.

use std::io;

use kata_report::Cost;

use crate::case::{AnyShape, Case, Task};
use crate::describe;
use crate::growth::{Growth, Series};
use crate::limits::Budget;
use crate::plan::Plan;
use crate::scaling::Scaler;
use crate::tester::Tester;

/// A larger size would only keep the learner waiting.
const ENOUGH_STEPS: u64 = 25_000_000;
/// So steep that no larger size could show it to be a passing phase.
const PLAIN_POWER: f64 = 1.8;

/// `graded` is what grading measured of each of the task's shapes.
pub fn measure(tester: &mut Tester, plan: &Plan, graded: &[Series]) -> io::Result<Cost> {
    let (task, seed) = (plan.task, plan.seed);
    let mut power: f64 = 0.0;
    let linear = task.shapes.iter().zip(graded).filter(|(shape, _)| shape.must_be_linear);
    for (shape, series) in linear {
        let mut scaler = Scaler::new(tester, shape, seed);
        scaler.series = series.clone();
        if let Some(growth) = scaler.confirmed(Series::above_target)? {
            return Ok(above_target(task, shape, seed, &growth));
        }
        power = power.max(series.power().unwrap_or(0.0));
    }
    for (index, shape) in task.cost_shapes.iter().enumerate() {
        let (series, growth) = run_shape(tester, shape, plan.cost_cases(index), seed)?;
        if let Some(growth) = growth {
            return Ok(above_target(task, shape, seed, &growth));
        }
        power = power.max(series.power().unwrap_or(0.0));
    }
    // One shape may jump between two sizes, which is no growth.
    let power = power.clamp(1.0, 1.2);
    let (finding, input) = Default::default();
    Ok(Cost { is_on_target: true, target: task.target.into(), finding, input, power })
}

fn run_shape(
    tester: &mut Tester,
    shape: &AnyShape,
    cases: &[(usize, Case)],
    seed: u64,
) -> io::Result<(Series, Option<Growth>)> {
    let mut scaler = Scaler::new(tester, shape, seed);
    for (size, case) in cases {
        // A right solution may break beyond the bounds. That is no evidence, and ends the series.
        if !scaler.try_size(*size, case, Budget::Full)? {
            break;
        }
        let is_plain =
            |series: &Series| series.above_target().filter(|it| it.power() >= PLAIN_POWER);
        if let Some(growth) = scaler.confirmed(is_plain)? {
            return Ok((scaler.series, Some(growth)));
        } else if scaler.series.0.last().is_some_and(|last| last.usage.steps > ENOUGH_STEPS) {
            break;
        }
    }
    let growth = match scaler.confirmed(Series::above_target)? {
        None => scaler.slow_by_time()?,
        counted => counted,
    };
    Ok((scaler.series, growth))
}

fn above_target(task: &Task, shape: &AnyShape, seed: u64, growth: &Growth) -> Cost {
    Cost {
        is_on_target: false,
        target: task.target.into(),
        finding: describe::growth_ratio(task, growth),
        input: describe::recipe(shape, growth.large.size, seed),
        power: growth.power(),
    }
}
