//! Runs a shape at growing sizes, until it passes, fails, or its cost is seen to grow too fast.

use std::io;
use std::ops::Range;

use crate::Measure;
use crate::case::{AnyShape, Case};
use crate::growth::{Growth, Point};
use crate::limits::Budget;
use crate::outcome::Failure;
use crate::tester::Tester;

/// Each size is this many times the one before.
const STEP: usize = 4;
/// No noise in the smaller point makes quadratic growth look flatter than this.
const LINEAR_ENOUGH: f64 = 1.15;
/// Above this, to meet the time limit a second time would take too long.
const MOST_WORK_RETRIED: usize = 50_000;
const REMEASUREMENTS: usize = 4;
/// Over this long a run, noise has averaged out, and measuring on would only keep the learner waiting.
const ENOUGH_REMEASURED_NANOS: u64 = 80_000_000;

pub enum Scaling {
    /// How many sizes were right.
    Passed(usize),
    Slow(Growth),
    /// `size` failed, and `passed` was the last that did not.
    Failed {
        failure: Failure,
        passed: Option<usize>,
        size: usize,
    },
}

/// The sizes at which a shape is run on the way to `top`, with their inputs.
pub fn sizes(shape: &AnyShape, top: usize, seed: u64) -> Vec<(usize, Case)> {
    let smaller = |&size: &usize| Some(size / STEP).filter(|&size| size >= AnyShape::LEAST_SIZE);
    let mut sizes: Vec<_> = std::iter::successors(Some(top), smaller)
        .map(|size| (size, shape.build(size, seed)))
        .collect();
    sizes.reverse();
    sizes
}

pub struct Scaler<'a, 'b> {
    tester: &'a mut Tester<'b>,
    shape: &'a AnyShape,
    seed: u64,
    budget: Budget,
    points: Vec<Point>,
}

impl<'a, 'b> Scaler<'a, 'b> {
    pub fn new(tester: &'a mut Tester<'b>, shape: &'a AnyShape, seed: u64) -> Self {
        Self { tester, shape, seed, budget: Budget::Short, points: Vec::new() }
    }

    /// Runs `sizes`, and goes on towards `most` while growth is suspect but not yet clear.
    pub fn run(mut self, sizes: &[(usize, Case)], most: usize) -> io::Result<Scaling> {
        for (size, case) in sizes {
            if let Some(end) = self.step(*size, case)? {
                return Ok(end);
            }
        }
        while let Some(size) = self
            .points
            .last()
            .map(|last| last.size)
            .filter(|&size| size < most && self.is_suspect())
        {
            let size = if size * STEP * 2 > most { most } else { size * STEP };
            if let Some(end) = self.step(size, &self.shape.build(size, self.seed))? {
                return Ok(end);
            }
        }
        Ok(Scaling::Passed(self.points.len()))
    }

    fn step(&mut self, size: usize, case: &Case) -> io::Result<Option<Scaling>> {
        let mut outcome = self.tester.run(case, self.budget)?;
        if self.budget == Budget::Short && outcome.needs_full_budget() {
            if outcome.hit_limit()
                && let Some(growth) = self.find_explosion(size)?
            {
                return Ok(Some(Scaling::Slow(growth)));
            }
            self.budget = Budget::Full;
            outcome = self.tester.run(case, self.budget)?;
        }
        if outcome.fault.is_some() {
            let passed = self.points.last().map(|point| point.size);
            let trend = if outcome.hit_limit() { self.trend_below(size, case)? } else { None };
            let failed =
                Scaling::Failed { failure: Failure { case: case.clone(), outcome }, passed, size };
            return Ok(Some(trend.map_or(failed, Scaling::Slow)));
        }
        self.points.push(Point { size, case: case.clone(), cost: outcome.cost });
        if !self.shape.must_be_linear {
            return Ok(None);
        }
        let counted =
            self.span(3.0).filter(|growth| growth.reads_too_much() || growth.holds_too_much());
        if let Some(growth) = counted {
            return Ok(Some(Scaling::Slow(growth)));
        }
        Ok(self.confirm_by_time()?.map(Scaling::Slow))
    }

    /// The growth that led up to a limit at `size`, if it was growth and not an endless loop.
    fn trend_below(&mut self, size: usize, stopped: &Case) -> io::Result<Option<Growth>> {
        let trend = |scaler: &Self| scaler.span(2.0).filter(Growth::is_superlinear);
        // Where work grows faster than size, the last rung may have been too quick to time.
        let may_look_closer = !self.points.is_empty() && stopped.work() <= MOST_WORK_RETRIED;
        if may_look_closer && trend(self).is_none() {
            let case = self.shape.build(size / 2, self.seed);
            let outcome = self.tester.run(&case, Budget::Full)?;
            if outcome.fault.is_none() {
                self.points.push(Point { size: size / 2, case, cost: outcome.cost });
            }
        }
        Ok(trend(self))
    }

    /// Noise in a smaller point would hide growth, and noise in the last would feign it.
    fn confirm_by_time(&mut self) -> io::Result<Option<Growth>> {
        let last = self.points.len() - 1;
        if !self.points[last].is_costly() {
            return Ok(None);
        }
        let smaller = last.saturating_sub(3)..last;
        if self.span(2.5).is_some_and(|near| near.power(Measure::Time) >= LINEAR_ENOUGH) {
            self.remeasure(smaller.clone())?;
        }
        let mut spent = 0;
        for _ in 0..REMEASUREMENTS {
            if self.slow_by_time().is_none() || spent >= ENOUGH_REMEASURED_NANOS {
                break;
            }
            self.remeasure(last..last + 1)?;
            spent += self.points[last].cost.cpu_nanos;
        }
        Ok(self.slow_by_time())
    }

    /// From the latest point with at most `1 / factor` of the last one's work, to the last.
    fn span(&self, factor: f64) -> Option<Growth> {
        let large = self.points.last()?;
        let small = self
            .points
            .iter()
            .rfind(|point| point.case.work() as f64 * factor <= large.case.work() as f64)?;
        Some(Growth::between(small, large))
    }

    fn slow_by_time(&self) -> Option<Growth> {
        let (near, far) = (self.span(2.5)?, self.span(10.0)?);
        near.is_slow_by_time(&far).then_some(near)
    }

    fn is_suspect(&self) -> bool {
        self.shape.must_be_linear && self.span(2.5).is_some_and(|near| near.is_suspect())
    }

    /// Times points again. Noise only ever adds, so each keeps its least.
    fn remeasure(&mut self, points: Range<usize>) -> io::Result<()> {
        for point in &mut self.points[points] {
            let again = self.tester.run(&point.case, Budget::Full)?;
            if again.fault.is_none() {
                point.cost.cpu_nanos = point.cost.cpu_nanos.min(again.cost.cpu_nanos);
            }
        }
        Ok(())
    }

    /// Exponential cost leaps from nothing to for ever between two sizes. Small steps catch it rising.
    fn find_explosion(&mut self, stopped_at: usize) -> io::Result<Option<Growth>> {
        let sizes = self.points.clone();
        // From below the last rung, in case that was nearly the last size to finish.
        let mut size = sizes.last().map_or(0, |point| point.size / 2).max(AnyShape::LEAST_SIZE - 1);
        self.points.retain(|point| point.size <= size);
        // Beyond this the sizes below would have shown it.
        while size < 2000 {
            size += (size / 10).max(1);
            if size >= stopped_at {
                break;
            }
            let case = self.shape.build(size, self.seed);
            let outcome = self.tester.run(&case, Budget::Short)?;
            if outcome.fault.is_some() {
                break;
            }
            self.points.push(Point { size, case, cost: outcome.cost });
        }
        let mut explosion = self.explosion();
        if explosion.as_ref().is_some_and(|growth| !growth.reads_too_much()) {
            for _ in 0..2 {
                self.remeasure(0..self.points.len())?;
            }
            explosion = self.explosion();
        }
        self.points = sizes;
        Ok(explosion)
    }

    fn explosion(&self) -> Option<Growth> {
        [1.9, 1.3].into_iter().filter_map(|factor| self.span(factor)).find(|growth| {
            (self.shape.must_be_linear && growth.reads_too_much()) || growth.explodes()
        })
    }
}
