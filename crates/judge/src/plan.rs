//! The cases of one grading, and the search through them for a first fault.

use std::cmp::Reverse;
use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::thread;

use fastrand::Rng;
use kata_reader::Source;

use crate::case::{AnyShape, Case, Failure, Task};
use crate::growth::{Growth, Series};
use crate::limits::Budget;
use crate::scaling::{self, Scaler, Scaling};
use crate::tester::{Cancel, Tester};

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Examples,
    Tiny,
    SmallRandom,
    Shape(usize),
    /// Last, because a blow-up that these would only time out on gets its evidence from a shape.
    LargerRandom,
}

/// Each with the size that was asked of its shape, if it has one.
type SizedCases = Vec<(usize, Case)>;

pub struct Plan<'a> {
    pub task: &'a Task,
    pub seed: u64,
    own_cases: Vec<Case>,
    /// Each stage's cases are made when first needed.
    stages: Vec<(Stage, OnceLock<SizedCases>)>,
    cost_cases: Vec<OnceLock<SizedCases>>,
}

/// The first fault, in the plan's order.
pub enum Found<'a> {
    /// With the cases that the same process had run before.
    InBatch {
        failure: Failure,
        earlier: Vec<Case>,
        budget: Budget,
    },
    InShape {
        failure: Failure,
        shape: &'a AnyShape,
        passed: Option<usize>,
        size: usize,
    },
    Slow {
        growth: Growth,
        shape: &'a AnyShape,
    },
}

impl Found<'_> {
    /// A wrong answer beyond its shape's own size, where only a suspect timing leads.
    fn is_by_chance(&self) -> bool {
        matches!(self, Self::InShape { failure, shape, size, .. }
            if *size > shape.size && !failure.outcome.hit_limit())
    }
}

#[derive(Default)]
pub struct Findings<'a> {
    pub right_answers: usize,
    pub found: Option<Found<'a>>,
    /// What was measured of each shape that passed.
    pub series: Vec<Series>,
}

impl Task {
    pub fn example_cases(&self) -> Vec<Case> {
        let read = |(name, text): &(&str, &str)| match (self.read)(&Source::new(text)) {
            Ok(case) => case,
            Err(refusal) => panic!("the example `{name}` is refused: {}", refusal.describe(text)),
        };
        self.examples.iter().map(read).collect()
    }
}

impl<'a> Plan<'a> {
    pub fn new(task: &'a Task, seed: u64, own_cases: Vec<Case>) -> Self {
        let shapes = (0..task.shapes.len()).map(Stage::Shape);
        let stages = [Stage::Examples, Stage::Tiny, Stage::SmallRandom]
            .into_iter()
            .chain(shapes)
            .chain([Stage::LargerRandom]);
        Self {
            task,
            seed,
            own_cases,
            stages: stages.map(|stage| (stage, OnceLock::new())).collect(),
            cost_cases: task.cost_shapes.iter().map(|_| OnceLock::new()).collect(),
        }
    }

    fn sized_cases(&self, index: usize) -> &[(usize, Case)] {
        let (stage, cases) = &self.stages[index];
        let unsized_cases = |cases: Vec<Case>| cases.into_iter().map(|case| (0, case)).collect();
        cases.get_or_init(|| {
            let (small, larger) = self.task.random_sizes.split_at(1);
            encoded(match *stage {
                Stage::Examples => {
                    unsized_cases([self.own_cases.clone(), self.task.example_cases()].concat())
                }
                Stage::Tiny => unsized_cases((self.task.tiny)()),
                Stage::SmallRandom => unsized_cases(self.random_cases(small)),
                Stage::LargerRandom => unsized_cases(with_returns(self.random_cases(larger))),
                Stage::Shape(shape) => {
                    let shape = &self.task.shapes[shape];
                    scaling::cases(shape, shape.size, 4, self.seed)
                }
            })
        })
    }

    /// `index` is that of one of the task's cost shapes.
    pub fn cost_cases(&self, index: usize) -> &[(usize, Case)] {
        let shape = &self.task.cost_shapes[index];
        self.cost_cases[index]
            .get_or_init(|| encoded(scaling::cases(shape, shape.size, 2, self.seed)))
    }

    fn cases(&self, index: usize) -> Vec<Case> {
        self.sized_cases(index).iter().map(|(_, case)| case.clone()).collect()
    }

    fn random_cases(&self, sizes: &[(usize, usize)]) -> Vec<Case> {
        let mut cases = Vec::new();
        for &(most, count) in sizes {
            let mut rng =
                Rng::with_seed(self.seed.wrapping_mul(1_000_003).wrapping_add(most as u64));
            cases.extend(
                (0..count)
                    .map(|_| (self.task.random)(rng.usize(most.div_ceil(2)..=most), &mut rng)),
            );
        }
        cases
    }

    /// Makes every case, which is worth doing while the solution is still being built.
    pub fn prepare(&self, still_waiting: &dyn Fn() -> bool) {
        for index in (0..self.stages.len()).take_while(|_| still_waiting()) {
            self.sized_cases(index);
        }
        for index in (0..self.cost_cases.len()).take_while(|_| still_waiting()) {
            self.cost_cases(index);
        }
    }

    pub fn all_cases(&self) -> Vec<Case> {
        (0..self.stages.len()).flat_map(|index| self.cases(index)).collect()
    }

    pub fn largest_size(&self) -> usize {
        let cases = (0..self.stages.len()).flat_map(|index| self.sized_cases(index));
        cases.map(|(_, case)| case.size()).max().unwrap_or(0)
    }

    pub fn tiny_cases(&self) -> Vec<Case> {
        self.cases(1)
    }

    pub fn small_random_cases(&self) -> Vec<Case> {
        self.cases(2)
    }

    pub fn larger_random_cases(&self) -> Vec<Case> {
        self.cases(self.stages.len() - 1)
    }

    /// Runs the stages side by side. A fault cancels only the later
    /// ones, so the result is the one that running them in order would give. `budget` is for the
    /// small cases; a runaway that a short one stops has yet to be confirmed.
    pub fn search(
        &self,
        worker: &Path,
        budget: Budget,
        examples_passed: &(dyn Fn(usize) + Sync),
    ) -> io::Result<Findings<'a>> {
        let cancels: Vec<Cancel> = self.stages.iter().map(|_| Cancel::default()).collect();
        let results: Vec<_> = self.stages.iter().map(|_| Mutex::new(None)).collect();
        let taken: Vec<_> = self.stages.iter().map(|_| AtomicBool::new(false)).collect();
        let work = |order: &[usize]| {
            let mut tester = Tester::new(self.task, worker);
            for &index in order.iter().filter(|&&index| !taken[index].swap(true, Relaxed)) {
                let result = tester
                    .cancellable(&cancels[index], |tester| self.run_stage(index, budget, tester));
                match &result {
                    Ok(Findings { found: None, right_answers, .. }) if index == 0 => {
                        examples_passed(*right_answers)
                    }
                    Ok(Findings { found, .. })
                        if found.as_ref().is_none_or(Found::is_by_chance) => {}
                    _ => {
                        taken[index + 1..].iter().for_each(|later| later.store(true, Relaxed));
                        cancels[index + 1..].iter().for_each(Cancel::cancel);
                    }
                }
                *results[index].lock().expect("only this thread has the lock") = Some(result);
            }
        };
        // One thread keeps to the order, so that a fault is found early. The others start on the
        // largest shapes, so that none is left running alone at the end.
        let in_order: Vec<_> = (0..self.stages.len()).collect();
        let mut largest_first = in_order.clone();
        largest_first.sort_by_key(|&index| match self.stages[index].0 {
            Stage::Shape(shape) => Reverse(self.task.shapes[shape].size),
            _ => Reverse(0),
        });
        let threads = thread::available_parallelism().map_or(1, usize::from).clamp(2, 4);
        thread::scope(|scope| {
            for _ in 1..threads {
                scope.spawn(|| work(&largest_first));
            }
            work(&in_order);
        });
        let (mut right_answers, mut by_chance, mut series) = (0, None, Vec::new());
        for result in results {
            let stage = result
                .into_inner()
                .ok()
                .flatten()
                .expect("every stage before the first fault has run")?;
            right_answers += stage.right_answers;
            match stage.found {
                // It yields to a fault that every run finds, so that the report does not vary.
                Some(found) if found.is_by_chance() => by_chance = by_chance.or(Some(found)),
                Some(_) => return Ok(Findings { right_answers, ..stage }),
                None => series.extend(stage.series),
            }
        }
        Ok(Findings { right_answers, found: by_chance, series })
    }

    fn run_stage(
        &self,
        index: usize,
        budget: Budget,
        tester: &mut Tester,
    ) -> io::Result<Findings<'a>> {
        let Stage::Shape(shape) = self.stages[index].0 else {
            // In a new process, so that `earlier` is all that can have left state behind.
            tester.forget();
            let mut cases = self.cases(index);
            let failed = tester.first_failure(&cases, budget)?;
            cases.truncate(failed.as_ref().map_or(cases.len(), |failed| failed.0));
            let right_answers = cases.len();
            return Ok(Findings {
                right_answers,
                series: Vec::new(),
                found: failed.map(|(_, failure)| Found::InBatch {
                    failure,
                    earlier: cases,
                    budget,
                }),
            });
        };
        let shape = &self.task.shapes[shape];
        let found = match Scaler::new(tester, shape, self.seed)
            .run(self.sized_cases(index), self.task.largest)?
        {
            Scaling::Passed(series) => {
                return Ok(Findings {
                    right_answers: series.0.len(),
                    found: None,
                    series: vec![series],
                });
            }
            Scaling::Slow(growth) => Found::Slow { growth, shape },
            Scaling::Failed { failure, passed, size } => {
                Found::InShape { failure, shape, passed, size }
            }
        };
        Ok(Findings { found: Some(found), ..Findings::default() })
    }
}

/// Does now what would otherwise be done while the solution waits.
fn encoded(cases: SizedCases) -> SizedCases {
    for (_, case) in &cases {
        case.bytes();
        case.right_answer();
    }
    cases
}

/// Repeats the largest case 255 and then 256 calls later, with only small ones between. A table that
/// is stamped with a wrapping count of calls, and never cleared, then finds its old stamps current.
fn with_returns(mut cases: Vec<Case>) -> Vec<Case> {
    if let Some(largest) = cases.iter().max_by_key(|case| case.work()).cloned() {
        for index in [0, 255, 511] {
            cases.insert(index.min(cases.len()), largest.clone());
        }
    }
    cases
}
