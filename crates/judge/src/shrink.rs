//! Makes a failing input as small as it can be.

use std::io;
use std::ops::Range;
use std::time::{Duration, Instant};

use crate::case::{AnyShape, Case, Failure};
use crate::limits::Budget;
use crate::outcome::Outcome;
use crate::tester::Tester;

/// Counted in [`Input::work`](crate::Input::work), so that the result repeats on a busy machine.
const WORK_BUDGET: usize = 1_500_000;
const WORK_PER_RUN: usize = 300;
const WORK_PER_RUNAWAY: usize = 80_000;
/// For solutions that are slow on everything.
const TIME_BUDGET: Duration = Duration::from_millis(1500);

/// Stretches of `0..length` to try leaving out: halves, then quarters, down to single items.
pub fn cuts(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = std::iter::successors(Some(length.div_ceil(2)), |&width| {
        (width > 1).then(|| width.div_ceil(2))
    });
    widths.filter(|&width| width > 0).flat_map(move |width| {
        (0..length).step_by(width).rev().map(move |start| start..(start + width).min(length))
    })
}

/// `items` without a stretch of them.
pub fn without<T: Clone>(items: &[T], cut: Range<usize>) -> Vec<T> {
    [&items[..cut.start], &items[cut.end..]].concat()
}

/// Runs a case and returns how it ended.
pub(crate) type Attempt<'a> = &'a dyn Fn(&mut Tester, &Case, Budget) -> io::Result<Outcome>;

pub(crate) struct Shrinker<'a, 'b> {
    tester: &'a mut Tester<'b>,
    pub best: Failure,
    budget: Budget,
    work_left: usize,
    deadline: Instant,
}

impl<'a, 'b> Shrinker<'a, 'b> {
    pub fn new(tester: &'a mut Tester<'b>, failure: Failure) -> Self {
        Self {
            tester,
            best: failure,
            budget: Budget::Short,
            work_left: WORK_BUDGET,
            deadline: Instant::now() + TIME_BUDGET,
        }
    }

    fn has_budget(&self) -> bool {
        self.work_left > 0 && Instant::now() < self.deadline
    }

    /// Keeps `case` if it fails as the best does.
    fn try_case(&mut self, case: Case, attempt: Attempt) -> io::Result<bool> {
        let mut outcome = attempt(self.tester, &case, self.budget)?;
        let runaway = outcome.needs_full_budget();
        self.work_left = self.work_left.saturating_sub(
            case.work() + if outcome.hit_limit() { WORK_PER_RUNAWAY } else { WORK_PER_RUN },
        );
        if runaway && !self.best.outcome.needs_full_budget() && self.budget == Budget::Short {
            // Perhaps every call is heavy, and the short budget hides the answers.
            outcome = attempt(self.tester, &self.best.case, self.budget)?;
            if outcome.needs_full_budget() {
                self.budget = Budget::Full;
            }
            return Ok(false);
        }
        let fails = outcome.fails_like(&self.best.outcome);
        if fails {
            self.best = Failure { case, outcome };
        }
        Ok(fails)
    }

    /// Takes the first of `tiny` that fails in the same way. They are in order, so none is smaller.
    pub fn try_tiny(&mut self, tiny: &[Case]) -> io::Result<()> {
        let smaller: Vec<_> =
            tiny.iter().filter(|case| case.size() <= self.best.case.size()).cloned().collect();
        let mut rest = &smaller[..];
        // Each other kind of runaway costs a process, so only a few are stepped over.
        for _ in 0..3 {
            let (mut last, mut alike) = (None, None);
            self.tester.forget();
            self.tester.each_failure(rest, Budget::Short, &mut |index, failure| {
                last = Some(index).filter(|_| failure.outcome.needs_full_budget());
                alike =
                    Some(failure.case).filter(|_| failure.outcome.fails_like(&self.best.outcome));
                alike.is_none()
            })?;
            match (alike, last) {
                (Some(case), _)
                    if (case.size(), case.work())
                        < (self.best.case.size(), self.best.case.work()) =>
                {
                    return self
                        .try_case(case, &|tester, case, budget| tester.run_alone(case, budget))
                        .map(drop);
                }
                (None, Some(index)) => rest = &rest[index + 1..],
                _ => break,
            }
        }
        Ok(())
    }

    /// Finds the size between `passed` and `failed` at which the shape starts to fail.
    pub fn bisect(
        &mut self,
        shape: &AnyShape,
        seed: u64,
        mut passed: usize,
        mut failed: usize,
    ) -> io::Result<usize> {
        while passed + 1 < failed && Instant::now() < self.deadline {
            let size = passed.midpoint(failed);
            if self.try_case(shape.build(size, seed), &|tester, case, budget| {
                tester.run(case, budget)
            })? {
                failed = size;
            } else {
                passed = size;
            }
        }
        self.work_left = WORK_BUDGET;
        Ok(failed)
    }

    /// Cuts the input down until no cut still fails.
    pub fn reduce(&mut self, attempt: Attempt) -> io::Result<()> {
        // After a cut, the search goes on from the same place: the earlier cuts will mostly fail
        // again. A last pass from the top makes sure.
        let mut skip = 0;
        loop {
            let parent = self.best.case.clone();
            let mut taken = None;
            for (index, case) in parent.smaller().enumerate().skip(skip) {
                if !self.has_budget() {
                    return Ok(());
                }
                if case.is_gradable() && self.try_case(case, attempt)? {
                    taken = Some(index);
                    break;
                }
            }
            match taken {
                Some(index) => {
                    skip = if self.best.case.size() * 5 < parent.size() * 4 { 0 } else { index }
                }
                None if skip > 0 => skip = 0,
                None => return Ok(()),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cuts_go_from_halves_to_single_items() {
        assert_eq!(cuts(3).collect::<Vec<_>>(), [2..3, 0..2, 2..3, 1..2, 0..1]);
        assert_eq!(cuts(0).count(), 0);
    }
}
