//! Runs cases on a solution and judges them, starting workers as they are needed.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use kata_worker::protocol::{ReplyKind, Request, Watch};

use crate::case::{Case, Failure, Task};
use crate::limits::Budget;
use crate::outcome::{Fault, Outcome};
use crate::process::{Stopper, WorkerProcess};

/// Stops a tester from another thread, once its result can no longer matter.
#[derive(Default)]
pub struct Cancel(Mutex<(bool, Option<Stopper>)>);

impl Cancel {
    pub fn cancel(&self) {
        self.update(true, None);
    }

    /// Lets go of the worker, and returns whether it had been ended already.
    fn release(&self) -> bool {
        let mut state = self.0.lock().expect("nothing panics under this lock");
        state.1 = None;
        state.0
    }

    /// Returns whether the tester is cancelled.
    fn update(&self, cancel: bool, stopper: Option<Stopper>) -> bool {
        let mut state = self.0.lock().expect("nothing panics under this lock");
        *state = (state.0 || cancel, stopper.or(state.1.take()));
        if let (true, Some(stopper)) = &*state {
            stopper.stop();
        }
        state.0
    }
}

/// An error from a tester is a fault of the tool, or a cancellation, and never a verdict.
pub struct Tester<'a> {
    pub task: &'a Task,
    /// The folder that a worker with probes records in.
    pub recording: Option<PathBuf>,
    worker: &'a Path,
    cancel: Option<&'a Cancel>,
    process: Option<WorkerProcess>,
}

impl<'a> Tester<'a> {
    pub fn new(task: &'a Task, worker: &'a Path) -> Self {
        Self { task, recording: None, worker, cancel: None, process: None }
    }

    /// Does `work` until `cancel` stops it. Afterwards `cancel` has no hold on the worker, which may
    /// go on to work that still matters.
    pub fn cancellable<T>(&mut self, cancel: &'a Cancel, work: impl FnOnce(&mut Self) -> T) -> T {
        self.cancel = Some(cancel);
        let result = work(self);
        self.cancel = None;
        if cancel.release() {
            self.forget();
        }
        result
    }

    /// The next call starts a new process, with nothing left from earlier calls.
    pub fn forget(&mut self) {
        self.process = None;
    }

    pub fn run(&mut self, case: &Case, budget: Budget) -> io::Result<Outcome> {
        self.run_watching(case, budget, Watch { time: true, ..Watch::default() })
    }

    pub fn run_alone(&mut self, case: &Case, budget: Budget) -> io::Result<Outcome> {
        self.forget();
        self.run(case, budget)
    }

    /// Runs `earlier` and then `case` in a new process under the full limits, and keeps what `case` prints.
    pub fn replay(&mut self, earlier: &[Case], case: &Case) -> io::Result<Outcome> {
        self.forget();
        self.first_failure(earlier, Budget::Full)?;
        let watch = Watch { time: true, prints: true, reads: 0 };
        let mut outcome = self.run_watching(case, Budget::Full, watch)?;
        if let Some(process) = self.process.take() {
            outcome.printed = process.finish()?.printed;
        }
        Ok(outcome)
    }

    pub fn run_watching(
        &mut self,
        case: &Case,
        budget: Budget,
        watch: Watch,
    ) -> io::Result<Outcome> {
        let mut result = Outcome::default();
        self.run_batch(std::slice::from_ref(case), budget, watch, true, &mut |_, outcome| {
            result = outcome;
            true
        })?;
        Ok(result)
    }

    /// Runs `cases` in one process, and returns the first that fails and its index.
    pub fn first_failure(
        &mut self,
        cases: &[Case],
        budget: Budget,
    ) -> io::Result<Option<(usize, Failure)>> {
        let mut first = None;
        self.each_failure(cases, budget, &mut |index, failure| {
            first = Some((index, failure));
            false
        })?;
        Ok(first)
    }

    /// Hands over each failure and its index, until `visit` says no more or the worker dies.
    pub fn each_failure(
        &mut self,
        cases: &[Case],
        budget: Budget,
        visit: &mut dyn FnMut(usize, Failure) -> bool,
    ) -> io::Result<()> {
        let mut judged = 0;
        // Replies are buffered for speed, so a crash hides which case caused it. Then all run
        // again, in case the crash needs the earlier calls, and each reply is sent at once.
        for flush in [false, true] {
            let mut visit_new = |index: usize, outcome: Outcome| {
                let is_new = index >= judged;
                judged = judged.max(index + 1);
                !is_new
                    || outcome.fault.is_none()
                    || visit(index, Failure { case: cases[index].clone(), outcome })
            };
            if self.run_batch(
                cases,
                budget,
                Watch::default(),
                flush || cases.len() < 32,
                &mut visit_new,
            )? {
                break;
            }
        }
        Ok(())
    }

    /// Returns false if the worker died and it is unknown on which case.
    fn run_batch(
        &mut self,
        cases: &[Case],
        budget: Budget,
        watch: Watch,
        flush: bool,
        visit: &mut dyn FnMut(usize, Outcome) -> bool,
    ) -> io::Result<bool> {
        let Some(most_work) = cases.iter().map(|case| case.work()).max() else {
            return Ok(true);
        };
        let mut process = self.take_process(budget.stack_bytes(self.task, most_work))?;
        let request = |(index, case): (usize, &Case)| {
            let limits = budget.limits(self.task, case.work());
            Request {
                limits,
                watch,
                flush: flush || index % 256 == 255 || index + 1 == cases.len(),
                input_bytes: case.bytes().len() as u32,
            }
        };
        let batch: Vec<_> =
            cases.iter().enumerate().map(|entry| (request(entry), entry.1.bytes())).collect();
        if let Err(error) = process.send(&batch) {
            // A worker that has died is found out below.
            if error.kind() != io::ErrorKind::BrokenPipe {
                return Err(error);
            }
        }
        for (index, case) in cases.iter().enumerate() {
            let mut reads = Vec::new();
            let heard = hear(&mut process, case, &mut reads)?;
            let is_alive = heard.as_ref().is_some_and(|outcome| !outcome.hit_limit());
            if !is_alive {
                let exit = process.finish()?;
                if self.cancel.is_some_and(|cancel| cancel.update(false, None)) {
                    return Err(io::ErrorKind::Interrupted.into());
                }
                if heard.is_none() && !flush {
                    return Ok(false);
                }
                let fault =
                    if exit.overflowed_stack { Fault::Stack } else { Fault::Crash(exit.exit) };
                let outcome = heard.unwrap_or(Outcome { fault: Some(fault), ..Outcome::default() });
                visit(index, Outcome { reads, printed: exit.printed, ..outcome });
                return Ok(true);
            }
            if !visit(index, Outcome { reads, ..heard.unwrap_or_default() })
                && index + 1 < cases.len()
            {
                return Ok(true);
            }
        }
        self.process = Some(process);
        Ok(true)
    }

    fn take_process(&mut self, stack_bytes: usize) -> io::Result<WorkerProcess> {
        let process = match self.process.take() {
            Some(process) if process.stack_bytes >= stack_bytes => process,
            _ => WorkerProcess::start(self.worker, stack_bytes, self.recording.as_deref())?,
        };
        match self.cancel {
            Some(cancel) if cancel.update(false, Some(process.stopper.clone())) => {
                Err(io::ErrorKind::Interrupted.into())
            }
            _ => Ok(process),
        }
    }
}

/// The outcome of the next call, or `None` if the worker died without a word.
fn hear(
    process: &mut WorkerProcess,
    case: &Case,
    reads: &mut Vec<u32>,
) -> io::Result<Option<Outcome>> {
    while let Ok((reply, payload)) = process.receive() {
        let fault = match reply.kind {
            ReplyKind::Read => {
                reads.extend(payload.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)));
                continue;
            }
            ReplyKind::Answered => return Ok(Some(case.outcome(payload, reply.usage))),
            ReplyKind::Panicked => Fault::Panic(borsh::from_slice(&payload)?),
            ReplyKind::OutOfTime => Fault::Time,
            ReplyKind::OutOfMemory => Fault::Memory,
            ReplyKind::OutOfReads => Fault::Reads,
            ReplyKind::Idle => Fault::Idle,
            ReplyKind::BatchTooLong => Fault::BatchTooLong,
        };
        let kept_reading = reply.usage.reads > 100 + 20 * case.work() as u64;
        return Ok(Some(Outcome {
            fault: Some(fault),
            usage: reply.usage,
            kept_reading,
            ..Outcome::default()
        }));
    }
    Ok(None)
}
