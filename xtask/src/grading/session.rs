//! A running judge. It ends when this is dropped or this process dies, as its input then closes.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use anyhow::{Context, Result, bail};
use kata_judge::os;
use kata_report::{Event, Job, Workers};

use super::observer::{Observer, Progress};
use crate::own_inputs::OwnInput;

pub struct Session {
    requests: ChildStdin,
    lines: Receiver<String>,
    /// Put before a refusal.
    origin: String,
}

impl Session {
    pub fn start(
        judge: &Path,
        exercise: &str,
        job: &Job,
        input: Option<&OwnInput>,
    ) -> Result<Self> {
        let mut command = Command::new(judge);
        command.arg(exercise);
        kata_judge::keep_freed_memory(&mut command).stdin(Stdio::piped()).stdout(Stdio::piped());
        // It reports its own faults. With our standard error, a caller would wait for it to exit.
        command.stderr(Stdio::null());
        let started = os::spawn(&mut command);
        let mut judge = started.with_context(|| format!("cannot start {}", judge.display()))?;
        let streams = judge.stdin.take().zip(judge.stdout.take());
        let (requests, output) = streams.context("the judge has no pipes")?;
        let (sender, lines) = mpsc::channel();
        // The verdict does not wait for the judge to be reaped.
        thread::spawn(move || {
            let mut lines = BufReader::new(output).lines().map_while(Result::ok);
            let _ = lines.try_for_each(|line| sender.send(line));
            judge.wait()
        });
        let mut session = Self {
            requests,
            lines,
            origin: input.map_or(String::new(), |input| format!("{}: ", input.origin)),
        };
        session.send(&job.to_line());
        session.send(input.and_then(|input| input.text.as_deref()).unwrap_or(""));
        Ok(session)
    }

    pub fn introduce(&mut self, workers: &Workers) {
        self.send(&workers.to_line());
    }

    /// A judge that has stopped listening has said why, which `next_event` then finds.
    fn send(&mut self, text: &str) {
        let _ = self.requests.write_all(text.as_bytes());
    }

    /// The next event that is not progress. Refusals and faults are errors.
    pub fn next_event(&mut self, observer: Observer) -> Result<Event> {
        loop {
            let line =
                observer.receive(&self.lines)?.context("the judge ended without an answer")?;
            let stale = "the judge is from another version; install this workspace's `kata` again";
            match Event::from_line(&line).context(stale)? {
                Event::ExamplesPassed(count) => {
                    (observer.progress)(Progress::ExamplesPassed(count))
                }
                Event::Refused(cause) => bail!("{}{cause}", self.origin),
                Event::Fault(cause) => {
                    bail!("the judge failed, which is no fault of your code: {cause}")
                }
                event => return Ok(event),
            }
        }
    }
}
