//! What became of one call.

use kata_report::Verdict;
use kata_worker::protocol::{Panic, Usage};

use crate::Flaw;
use crate::case::Case;

#[derive(Clone, Debug)]
pub enum Fault {
    Wrong(Flaw),
    Wasteful(String),
    Panic(Panic),
    /// How the process ended.
    Crash(String),
    Time,
    Reads,
    Idle,
    BatchTooLong,
    Memory,
    Stack,
}

#[derive(Clone, Debug, Default)]
pub struct Outcome {
    /// `None` for a right answer.
    pub fault: Option<Fault>,
    pub answer: Option<Vec<u8>>,
    pub usage: Usage,
    /// It read far more than a search needs.
    pub kept_reading: bool,
    pub reads: Vec<u32>,
    pub printed: String,
}

impl Outcome {
    /// Judges an answer. Every command and every test goes through here.
    pub fn of_answer(case: &Case, answer: Vec<u8>, usage: Usage) -> Self {
        let is_usual = answer == case.right_answer();
        let checked = if is_usual { Ok(()) } else { case.check(&answer).map_err(Fault::Wrong) };
        let fault =
            checked.and_then(|()| case.check_reads(usage.reads).map_err(Fault::Wasteful)).err();
        Self { fault, answer: Some(answer), usage, ..Self::default() }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.fault {
            None => Verdict::Pass,
            Some(Fault::Wrong(_)) => Verdict::Wrong,
            Some(Fault::Wasteful(_)) => Verdict::Slow,
            Some(Fault::Panic(panic)) if panic.message.starts_with("not yet implemented") => {
                Verdict::Todo
            }
            Some(Fault::Panic(_)) => Verdict::Panic,
            Some(Fault::Crash(_)) => Verdict::Crash,
            Some(Fault::Time | Fault::Reads | Fault::Idle | Fault::BatchTooLong) => {
                Verdict::Timeout
            }
            Some(Fault::Memory) => Verdict::Memory,
            Some(Fault::Stack) => Verdict::StackOverflow,
        }
    }

    /// Stopped by a limit that a longer budget might have satisfied.
    pub fn hit_limit(&self) -> bool {
        matches!(self.verdict(), Verdict::Timeout | Verdict::Memory)
    }

    /// As [`hit_limit`](Self::hit_limit), or stopped by the stack, which a short budget shortens too.
    pub fn needs_full_budget(&self) -> bool {
        self.hit_limit() || matches!(self.fault, Some(Fault::Stack))
    }

    /// Whether both are the same kind of failure. Which limit stops a runaway depends on the budget.
    pub fn fails_like(&self, other: &Self) -> bool {
        self.verdict() == other.verdict() || (self.hit_limit() && other.hit_limit())
    }
}

/// An input that a solution got wrong.
#[derive(Clone)]
pub struct Failure {
    pub case: Case,
    pub outcome: Outcome,
}
