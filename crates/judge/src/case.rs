//! An exercise and its inputs with their types hidden, so that the engine is compiled once for all.

use std::sync::Arc;

use fastrand::Rng;
use kata_reader::{Refusal, Source};
use kata_report::{Marks, Scene};
use kata_worker::protocol::Usage;

use crate::answer::Flaw;
use crate::kind::Generator;
use crate::mistakes::Mistake;
use crate::outcome::{Fault, Outcome};
use crate::row::Slowdown;

pub type Case = Arc<dyn AnyInput>;

/// Runs the solution on another input, unless that is never graded or would take too long.
pub type Rerun<'a> = &'a dyn Fn(&Case) -> Option<Outcome>;

/// An input with its exercise. Answers are bytes, as a worker sends them.
pub trait AnyInput: Send + Sync {
    fn bytes(&self) -> &[u8];
    fn print(&self) -> String;
    fn size(&self) -> usize;
    fn work(&self) -> usize;
    fn target_work(&self) -> usize;
    fn summary(&self) -> String;
    fn scene(&self) -> Scene;
    /// It keeps the rules, as every input to `run` does.
    fn is_legal(&self) -> bool;
    /// Legal, and within the bounds that grading promises.
    fn is_gradable(&self) -> bool;
    fn smaller(&self) -> Box<dyn Iterator<Item = Case> + '_>;
    fn explored(&self) -> usize;
    fn right_answer(&self) -> &[u8];
    fn check(&self, answer: &[u8]) -> Result<(), Flaw>;
    fn check_reads(&self, reads: u64) -> Result<(), String>;
    fn answer_text(&self, answer: &[u8]) -> String;
    fn answer_json(&self, answer: &[u8]) -> serde_json::Value;
    fn marks(&self, answer: &[u8]) -> Marks;
    /// `row` is an index into [`Task::rows`].
    fn row_explains(&self, row: usize, outcome: &Outcome, rerun: Rerun) -> bool;
    fn row_predicts_failure(&self, row: usize) -> bool;
    fn row_explains_slowdown(&self, row: usize, slowdown: &Slowdown<Case>) -> bool;
}

impl dyn AnyInput {
    /// Judges what a worker sent.
    pub fn outcome(&self, answer: Vec<u8>, usage: Usage) -> Outcome {
        let is_usual = answer == self.right_answer();
        let checked = if is_usual { Ok(()) } else { self.check(&answer).map_err(Fault::Wrong) };
        let fault = checked.and_then(|()| self.check_reads(usage.reads).map_err(Fault::Wasteful));
        Outcome { fault: fault.err(), answer: Some(answer), usage, ..Outcome::default() }
    }
}

/// An input that a solution got wrong.
#[derive(Clone)]
pub struct Failure {
    pub case: Case,
    pub outcome: Outcome,
}

pub struct AnyShape {
    pub name: &'static str,
    pub about: &'static str,
    pub size: usize,
    /// Or n log n. Otherwise any growth short of exponential passes within the time limit.
    pub must_be_linear: bool,
    pub is_lenient: bool,
    pub build: Generator<Case>,
}

impl AnyShape {
    pub const LEAST_SIZE: usize = 8;

    pub fn build(&self, size: usize, seed: u64) -> Case {
        (self.build)(size, &mut Rng::with_seed(seed))
    }
}

pub struct AnyRow {
    pub mistake: Mistake,
    pub needs_witnesses: bool,
}

type Reader = Box<dyn Fn(&Source) -> Result<Case, Refusal> + Sync>;

/// An [`Exercise`](crate::Exercise), as the engine sees it.
pub struct Task {
    pub(crate) unit: &'static str,
    pub(crate) largest: usize,
    pub(crate) stack_bytes: usize,
    pub(crate) accepts_polynomial: bool,
    pub(crate) target: &'static str,
    pub(crate) examples: &'static [(&'static str, &'static str)],
    pub(crate) random_sizes: &'static [(usize, usize)],
    pub(crate) shapes: Vec<AnyShape>,
    pub(crate) cost_shapes: Vec<AnyShape>,
    pub(crate) rows: Vec<AnyRow>,
    pub(crate) read: Reader,
    pub(crate) tiny: Box<dyn Fn() -> Vec<Case> + Sync>,
    pub(crate) random: Generator<Case>,
}
