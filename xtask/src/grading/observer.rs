//! How a job is going, and the means to stop it.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Result, ensure};
use kata_report::{Report, words};

use super::snapshot::Snapshot;

/// A verdict, and exactly the code that it is about.
#[derive(Clone)]
pub struct Graded {
    pub report: Report,
    pub snapshot: Snapshot,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    BuildingJudge,
    BuildingTracer,
    Building,
    Running,
    ExamplesPassed(usize),
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BuildingJudge => write!(f, "building the grader, which happens once"),
            Self::BuildingTracer => write!(f, "building the tracer, which happens once"),
            Self::Building => write!(f, "building"),
            Self::Running => write!(f, "running"),
            Self::ExamplesPassed(count) => {
                write!(f, "{} right, trying harder cases", words::count(*count, "example"))
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Observer<'a> {
    pub progress: &'a (dyn Fn(Progress) + Sync),
    /// Called once by `check`, as soon as the verdict is known. A pass may not have its cost yet.
    pub verdict: Option<&'a (dyn Fn(&Graded) + Sync)>,
    /// Once this is set, the job ends with an error as soon as it can.
    pub cancelled: Option<&'a AtomicBool>,
}

impl<'a> Observer<'a> {
    pub fn new(progress: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { progress, verdict: None, cancelled: None }
    }

    pub(super) fn tell_verdict(&self, graded: &Graded) {
        self.verdict.inspect(|tell| tell(graded));
    }

    pub(super) fn ensure_not_cancelled(&self) -> Result<()> {
        ensure!(!self.cancelled.is_some_and(|flag| flag.load(Relaxed)), "cancelled");
        Ok(())
    }

    /// Waits for the next message, unless the job is cancelled. `None` once the sender is gone.
    pub(super) fn receive<T>(&self, channel: &Receiver<T>) -> Result<Option<T>> {
        loop {
            self.ensure_not_cancelled()?;
            match channel.recv_timeout(Duration::from_millis(5)) {
                Err(RecvTimeoutError::Timeout) => {}
                message => return Ok(message.ok()),
            }
        }
    }
}
