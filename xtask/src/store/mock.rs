//! What is recorded of one mock interview.

use kata_report::{NamedMistake, Verdict};
use serde::{Deserialize, Serialize};

use super::clock::Clock;

/// What a hint adds to the clock.
pub const HINT_SECONDS: u64 = 3 * 60;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Mock {
    pub started_at: u64,
    pub limit_seconds: u64,
    /// Without the price of hints.
    pub clock: Clock,
    /// When a script left it with the clock running.
    pub running_since: Option<u64>,
    /// The places in `mock.json` of the questions asked.
    pub asked: Vec<usize>,
    pub hints: usize,
    pub seen_before: bool,
    /// The reference was read or traced.
    pub revealed: bool,
    /// `check` or `compare` graded the code in full, which no interviewer would.
    pub checked_outside: bool,
    pub submissions: Vec<Submission>,
    /// Once the coding is over.
    pub ending: Option<Ending>,
    /// The code that was left at an end without a pass, unless it was the stub.
    pub left: Option<Submission>,
    pub growth: Option<Growth>,
    /// The place in `mock.json` of the complexity that the learner stated.
    pub stated: Option<usize>,
    /// Whether the talk after the coding is over too.
    pub is_over: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Submission {
    /// With the price of hints.
    pub seconds: u64,
    /// The key of the code.
    pub code: String,
    pub verdict: Verdict,
    pub mistake: Option<NamedMistake>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Passed,
    GaveUp,
    OutOfTime,
}

/// The measured cost of the pass.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Growth {
    pub on_target: bool,
    pub power: f64,
    pub finding: String,
}

impl Mock {
    pub fn hint_seconds(&self) -> u64 {
        self.hints as u64 * HINT_SECONDS
    }

    /// With the price of hints.
    pub fn seconds(&self) -> u64 {
        self.clock.seconds.saturating_add(self.hint_seconds())
    }

    pub fn had_help(&self) -> bool {
        self.hints > 0 || self.revealed || self.checked_outside || self.seen_before
    }

    pub fn passed(&self) -> bool {
        self.ending == Some(Ending::Passed)
    }

    /// Passed at the first submission, unaided and on target.
    pub fn is_clean(&self) -> bool {
        let is_on_target = self.growth.as_ref().is_none_or(|growth| growth.on_target);
        self.passed() && self.submissions.len() == 1 && !self.had_help() && is_on_target
    }
}
