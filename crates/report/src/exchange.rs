//! The conversation between the command and a judge, one JSON value to a line.
//!
//! The command sends a [`Job`], then the raw text of its input if it has one. The judge prepares
//! while the solution builds, until the command sends [`Workers`]. It answers with [`Event`]s,
//! and ends when its standard input closes.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::{Comparison, Cost, Report, Trace};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {
    /// Grade in full, starting with the learner's own cases, given as (file, text).
    Check {
        seed: u64,
        own_cases: Vec<(String, String)>,
    },
    /// Grade on the examples and the learner's own cases alone, and name no mistake.
    Examples {
        own_cases: Vec<(String, String)>,
    },
    Run(Given),
    /// Run once for a verdict, and describe the input.
    Trace(Given),
    /// Run a worker with probes, which record in this folder.
    Record(Given, PathBuf, Recording),
    /// Needs the reference's worker too.
    Compare,
    /// Prove the exercise's own cases sound. Needs no worker.
    Audit,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Recording {
    /// Under wider limits, as probes take time and stack of their own.
    ToTheEnd,
    /// For code that ran into a limit without probes.
    ToTheLimit,
    /// Again and again, until it has run for long enough to be sampled.
    Sampled,
}

/// An input of the learner's own.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Given {
    /// The length of the text that follows the job's line. `None` asks for the first example.
    pub text_bytes: Option<usize>,
    pub from: Option<String>,
    pub to: Option<String>,
    /// Whether the whole answer is wanted as JSON, which takes long for a large one.
    pub wants_json: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Workers {
    pub subject: PathBuf,
    pub reference: Option<PathBuf>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Event {
    /// The input is sound, and the judge waits for its workers.
    Accepted,
    /// This many examples passed, and grading goes on.
    ExamplesPassed(usize),
    Report(Box<Report>),
    /// Follows the report of a pass from [`Job::Check`].
    Cost(Cost),
    Trace(Box<Trace>),
    Comparison(Comparison),
    Audit {
        /// Empty when the exercise is sound.
        lacks: Vec<String>,
        /// Each id that it can name, with the `file:line` of the table that declares it.
        mistakes: Vec<(String, String)>,
    },
    /// The input is malformed or breaks the exercise's rules.
    Refused(String),
    /// The judge itself failed. Never a verdict.
    Fault(String),
}

// Not generic, so that each serialiser is compiled once, here.
macro_rules! as_lines {
    ($($kind:ty),*) => {$(
        impl $kind {
            pub fn to_line(&self) -> String {
                serde_json::to_string(self).expect("plain data serialises") + "\n"
            }

            pub fn from_line(line: &str) -> serde_json::Result<Self> {
                serde_json::from_str(line)
            }
        }
    )*};
}

as_lines!(Job, Workers, Event);
