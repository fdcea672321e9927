//! What became of one call.

use kata_report::Verdict;
use kata_worker::protocol::{Panic, Usage};

use crate::Flaw;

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
