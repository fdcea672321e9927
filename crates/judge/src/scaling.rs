//! Runs a shape at growing sizes, until it passes, fails, or its cost is seen to grow too fast.

use std::io;

use kata_worker::protocol::Usage;

use crate::case::{AnyShape, Case, Failure};
use crate::growth::{Growth, Point, Series};
use crate::limits::Budget;
use crate::tester::Tester;

/// Above this, to meet the time limit a second time would take too long.
const MOST_WORK_RETRIED: usize = 50_000;
const OTHER_DRAWS: u64 = 2;
const REMEASUREMENTS: usize = 4;

pub enum Scaling {
    Passed(Series),
    Slow(Growth),
    /// `size` failed, and `passed` was the last that did not.
    Failed {
        failure: Failure,
        passed: Option<usize>,
        size: usize,
    },
}

/// The sizes, `step` times apart, at which a shape is run on the way to `top`, with their inputs.
pub fn cases(shape: &AnyShape, top: usize, step: usize, seed: u64) -> Vec<(usize, Case)> {
    let smaller = |&size: &usize| Some(size / step).filter(|&size| size >= AnyShape::LEAST_SIZE);
    let sizes: Vec<_> = std::iter::successors(Some(top), smaller).collect();
    sizes.into_iter().rev().map(|size| (size, shape.build(size, seed))).collect()
}

pub struct Scaler<'a, 'b> {
    tester: &'a mut Tester<'b>,
    shape: &'a AnyShape,
    seed: u64,
    budget: Budget,
    pub series: Series,
}

impl<'a, 'b> Scaler<'a, 'b> {
    pub fn new(tester: &'a mut Tester<'b>, shape: &'a AnyShape, seed: u64) -> Self {
        Self { tester, shape, seed, budget: Budget::Short, series: Series::default() }
    }

    /// Runs `sizes`, and goes on towards `most` while growth is suspect but not yet clear.
    pub fn run(mut self, sizes: &[(usize, Case)], most: usize) -> io::Result<Scaling> {
        for (size, case) in sizes {
            if let Some(end) = self.step(*size, case)? {
                return Ok(end);
            }
        }
        while let Some(size) = self.further_size(most) {
            if let Some(end) = self.step(size, &self.shape.build(size, self.seed))? {
                return Ok(end);
            }
        }
        Ok(Scaling::Passed(self.series))
    }

    fn further_size(&self, most: usize) -> Option<usize> {
        let size = self.series.0.last()?.size;
        let is_suspect = self.series.is_suspect_by_count() || self.series.is_suspect_by_time();
        // Small steps, since each costs a quadratic solution four times the last.
        let next = if size * 3 > most { most } else { size * 2 };
        (self.shape.must_be_linear && size < most && is_suspect).then_some(next)
    }

    fn note(&mut self, size: usize, case: &Case, usage: Usage) {
        let (units, work) = (case.size(), case.target_work() as u64);
        self.series.0.push(Point { size, units, work, usage });
    }

    fn step(&mut self, size: usize, case: &Case) -> io::Result<Option<Scaling>> {
        let mut outcome = self.tester.run(case, self.budget)?;
        if self.budget == Budget::Short && outcome.needs_full_budget() {
            if outcome.hit_limit()
                && let Some(growth) = self.find_explosion(size)?
                && (self.shape.must_be_linear || self.is_stopped_at_full_size()?)
            {
                return Ok(Some(Scaling::Slow(growth)));
            }
            self.budget = Budget::Full;
            outcome = self.tester.run(case, self.budget)?;
        }
        if outcome.fault.is_some() {
            let passed = self.series.0.last().map(|point| point.size);
            let trend = if outcome.hit_limit() { self.trend_below(size, case)? } else { None };
            let failure = Failure { case: case.clone(), outcome };
            return Ok(Some(
                trend.map_or(Scaling::Failed { failure, passed, size }, Scaling::Slow),
            ));
        }
        self.note(size, case, outcome.usage);
        if !self.shape.must_be_linear {
            let is_excused = self.shape.is_lenient && self.series.slow_by_count().is_some();
            return Ok(is_excused.then(|| Scaling::Passed(self.series.clone())));
        }
        match self.confirmed(Series::slow_by_count)? {
            Some(growth) => Ok(Some(Scaling::Slow(growth))),
            None => Ok(self.slow_by_time()?.map(Scaling::Slow)),
        }
    }

    /// A polynomial solution's cost can also leap, between two random inputs. But it finishes.
    fn is_stopped_at_full_size(&mut self) -> io::Result<bool> {
        let case = self.shape.build(self.shape.size, self.seed);
        Ok(self.tester.run(&case, Budget::Full)?.hit_limit())
    }

    /// What `find` sees in the series, if it sees growth on other draws of the shape too. A search
    /// may get to more of one random input than of another, and that is no growth.
    pub fn confirmed(&mut self, find: fn(&Series) -> Option<Growth>) -> io::Result<Option<Growth>> {
        let Some(growth) = find(&self.series) else { return Ok(None) };
        let shape = self.shape;
        let draw = |seed| shape.build(growth.small.size, seed);
        let first_draw = draw(self.seed);
        for seed in (1..=OTHER_DRAWS).map(|offset| self.seed.wrapping_add(offset)) {
            if draw(seed).bytes() == first_draw.bytes() {
                break;
            }
            let mut other = Scaler::new(self.tester, shape, seed);
            let mut all_right = true;
            for &Point { size, .. } in &self.series.0 {
                all_right =
                    all_right && other.try_size(size, &shape.build(size, seed), Budget::Full)?;
            }
            if all_right && find(&other.series).is_none() {
                return Ok(None);
            }
        }
        Ok(Some(growth))
    }

    /// The growth that led up to a limit at `size`, if it was growth and not an endless loop.
    fn trend_below(&mut self, size: usize, stopped: &Case) -> io::Result<Option<Growth>> {
        // Where work grows faster than size, the last point may have been too small to show it.
        let may_look_closer = !self.series.0.is_empty() && stopped.work() <= MOST_WORK_RETRIED;
        if may_look_closer && self.series.trend().is_none() {
            self.try_size(size / 2, &self.shape.build(size / 2, self.seed), Budget::Full)?;
        }
        Ok(self.series.trend())
    }

    /// Adds a point if the answer is right, and returns whether it was.
    pub fn try_size(&mut self, size: usize, case: &Case, budget: Budget) -> io::Result<bool> {
        let outcome = self.tester.run(case, budget)?;
        if outcome.fault.is_none() {
            self.note(size, case, outcome.usage);
        }
        Ok(outcome.fault.is_none())
    }

    /// Noise in a smaller point would hide growth, and noise in the last would feign it.
    pub fn slow_by_time(&mut self) -> io::Result<Option<Growth>> {
        let Some(last) = self.series.0.len().checked_sub(1) else { return Ok(None) };
        if self.series.0[last].unexplained_time() < 1.0 || !self.series.is_suspect_by_time() {
            return Ok(None);
        }
        (last.saturating_sub(4)..last).try_for_each(|index| self.remeasure(index))?;
        for _ in 0..REMEASUREMENTS {
            if self.series.slow_by_time().is_none() {
                break;
            }
            self.remeasure(last)?;
            // No noise lasts through two runs this long.
            if self.series.0[last].usage.cpu_nanos > 50_000_000 {
                break;
            }
        }
        Ok(self.series.slow_by_time())
    }

    /// Noise only ever adds, so a point keeps its least time.
    fn remeasure(&mut self, index: usize) -> io::Result<()> {
        let point = &mut self.series.0[index];
        let again = self.tester.run(&self.shape.build(point.size, self.seed), Budget::Full)?;
        if again.fault.is_none() {
            point.usage.cpu_nanos = point.usage.cpu_nanos.min(again.usage.cpu_nanos);
        }
        Ok(())
    }

    /// Exponential cost leaps from nothing to for ever between two sizes. Small steps catch it rising.
    fn find_explosion(&mut self, stopped_at: usize) -> io::Result<Option<Growth>> {
        let series = self.series.clone();
        // From below the last size, in case that was nearly the last to finish.
        let mut size =
            series.0.last().map_or(0, |last| last.size / 2).max(AnyShape::LEAST_SIZE - 1);
        self.series.0.retain(|point| point.size <= size);
        let mut explosion = None;
        // Beyond this the sizes below would have shown it.
        while size < 2000 && explosion.is_none() {
            size += (size / 10).max(1);
            if size >= stopped_at
                || !self.try_size(size, &self.shape.build(size, self.seed), Budget::Short)?
            {
                break;
            }
            explosion = self.series.explosion();
        }
        self.series = series;
        Ok(explosion)
    }
}
