//! Gets a verdict: builds a judge and a worker, introduces them, and remembers the result.

mod builds;
mod cargo;
mod observer;
mod programs;
mod session;
mod shelf;
mod sources;

use std::thread;

use anyhow::{Result, bail};
use kata_report::{Comparison, Event, Given, Job, Report, Trace, Verdict, Workers};

use crate::own_inputs::{self, OwnInput};
use crate::workspace::{Exercise, Workspace};
use builds::{Builds, Worker};
pub use observer::{Observer, Progress};
use session::Session;
use shelf::Shelf;
pub use sources::{Snapshot, read_tree};

/// Whose code runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Code<'a> {
    Solution,
    Reference,
    /// This text in the place of `solution.rs`, which is neither read nor written.
    Known(&'a [u8]),
}

impl Code<'_> {
    pub fn name(self) -> &'static str {
        match self {
            Self::Solution => "solution",
            Self::Reference => "reference",
            Self::Known(_) => "known",
        }
    }
}

/// Which remembered results may stand in for grading.
#[derive(Clone, Copy, PartialEq)]
pub enum Reuse {
    Any,
    /// Not those that the machine or the toolchain had a part in: asking again tries again.
    Certain,
    Nothing,
}

/// A verdict, and exactly the code that it is about.
pub struct Graded {
    pub report: Report,
    pub snapshot: Snapshot,
}

/// A job's result, or the report on code that does not compile.
pub type Built<T> = Result<T, Box<Report>>;

pub struct Grader<'a> {
    workspace: &'a Workspace,
    builds: Builds<'a>,
    shelf: Shelf,
}

impl<'a> Grader<'a> {
    pub fn new(workspace: &'a Workspace) -> Self {
        Self { workspace, builds: Builds::new(workspace), shelf: Shelf::new(workspace) }
    }

    pub fn check(
        &self,
        exercise: &Exercise,
        code: Code,
        seed: u64,
        reuse: Reuse,
        observer: Observer,
    ) -> Result<Graded> {
        let snapshot = Snapshot::take(exercise, code)?;
        // `verify` proves that each skeleton is `todo`, so a fresh clone builds nothing.
        if code == Code::Solution && reuse != Reuse::Nothing && snapshot.is_stub(exercise) {
            return Ok(Graded { report: Report::new(Verdict::Todo), snapshot });
        }
        let own_cases = if code == Code::Solution {
            own_inputs::saved_cases(self.workspace, exercise)?
        } else {
            Vec::new()
        };
        let job = Job::Check { seed, own_cases };
        let key =
            sources::digest(&[&self.builds.judge_key(exercise)?, &snapshot.key, &job.to_line()]);
        let is_usable = |report: &Report| match reuse {
            Reuse::Any => true,
            Reuse::Certain => {
                use Verdict::{CompileError, Crash, Slow, Timeout};
                !matches!(report.verdict, Slow | Timeout | Crash | CompileError)
            }
            Reuse::Nothing => false,
        };
        let report = match self.shelf.report(exercise, code, &key).filter(is_usable) {
            Some(report) => report,
            None => {
                let report = self.report(exercise, &snapshot, job, None, observer)?;
                self.shelf.keep_report(exercise, code, &key, &report);
                report
            }
        };
        if code == Code::Solution
            && report.verdict != Verdict::Todo
            && let Some(trial) = &report.trial
        {
            self.shelf.keep_counterexample(exercise, &trial.input.text);
        }
        Ok(Graded { report, snapshot })
    }

    pub fn last_counterexample(&self, exercise: &Exercise) -> Option<String> {
        self.shelf.counterexample(exercise)
    }

    pub fn run(
        &self,
        exercise: &Exercise,
        code: Code,
        input: &OwnInput,
        observer: Observer,
    ) -> Result<Report> {
        self.report(
            exercise,
            &Snapshot::take(exercise, code)?,
            Job::Run(given(input)),
            Some(input),
            observer,
        )
    }

    pub fn trace(
        &self,
        exercise: &Exercise,
        code: Code,
        input: &OwnInput,
        observer: Observer,
    ) -> Result<Built<Box<Trace>>> {
        match self.ask(
            exercise,
            &Snapshot::take(exercise, code)?,
            Job::Trace(given(input)),
            Some(input),
            observer,
        )? {
            (Event::Trace(trace), _) => Ok(Ok(trace)),
            (other, _) => as_report(other).map(Err),
        }
    }

    pub fn compare(
        &self,
        exercise: &Exercise,
        snapshot: &Snapshot,
        observer: Observer,
    ) -> Result<Built<Comparison>> {
        match self.ask(exercise, snapshot, Job::Compare, None, observer)? {
            (Event::Comparison(comparison), _) => Ok(Ok(comparison)),
            (other, _) => as_report(other).map(Err),
        }
    }

    /// What the exercise's own cases lack.
    pub fn audit(&self, exercise: &Exercise, observer: Observer) -> Result<Vec<String>> {
        match Session::start(&self.builds.judge(exercise, observer)?, &Job::Audit, None)?
            .next_event(observer)?
        {
            Event::Audit { lacks, .. } => Ok(lacks),
            _ => bail!("the judge answered another question"),
        }
    }

    fn report(
        &self,
        exercise: &Exercise,
        snapshot: &Snapshot,
        job: Job,
        input: Option<&OwnInput>,
        observer: Observer,
    ) -> Result<Report> {
        let (event, warnings) = self.ask(exercise, snapshot, job, input, observer)?;
        let mut report = *as_report(event)?;
        report.diagnostics.extend(warnings);
        if let Some(trial) = &mut report.trial
            && trial.panic_site.as_ref().is_some_and(|site| !site.file.starts_with("problems"))
        {
            let text = Some(trial.input.text.clone());
            let counterexample = OwnInput { text, from: None, to: None, origin: String::new() };
            let input = input.unwrap_or(&counterexample);
            let located = Snapshot { code_name: "located", line_tables: true, ..snapshot.clone() };
            if let Ok((Event::Report(again), _)) =
                self.ask(exercise, &located, Job::Run(given(input)), Some(input), observer)
                && let Some(site) = again.trial.and_then(|trial| trial.panic_site)
            {
                trial.panic_site = Some(site);
            }
        }
        Ok(report)
    }

    /// Returns the judge's answer, and rustc's warnings.
    fn ask(
        &self,
        exercise: &Exercise,
        snapshot: &Snapshot,
        job: Job,
        input: Option<&OwnInput>,
        observer: Observer,
    ) -> Result<(Event, Vec<String>)> {
        // The judge makes its cases while the worker builds.
        let (session, worker) = thread::scope(|scope| {
            let worker = scope.spawn(|| self.builds.worker(exercise, snapshot, observer));
            let session = self
                .builds
                .judge(exercise, observer)
                .and_then(|judge| Session::start(&judge, &job, input));
            (session, worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        });
        let mut session = session?;
        if input.is_some() {
            // A refused input is reported even if the code does not compile.
            session.next_event(observer)?;
        }
        let (subject, warnings, _cargo) = match worker? {
            Worker::Built { path, warnings, cargo } => (path, warnings, cargo),
            Worker::Rejected { errors } => {
                let report = Report { diagnostics: errors, ..Report::new(Verdict::CompileError) };
                return Ok((Event::Report(Box::new(report)), Vec::new()));
            }
        };
        let reference = match job {
            Job::Compare => match self.builds.worker(
                exercise,
                &Snapshot::take(exercise, Code::Reference)?,
                observer,
            )? {
                Worker::Built { path, .. } => Some(path),
                Worker::Rejected { errors } => {
                    bail!("the reference does not compile:\n{}", errors.concat())
                }
            },
            _ => None,
        };
        (observer.progress)(Progress::Running);
        session.introduce(&Workers { subject, reference });
        Ok((session.next_event(observer)?, warnings))
    }
}

fn given(input: &OwnInput) -> Given {
    Given {
        text_bytes: input.text.as_ref().map(String::len),
        from: input.from.clone(),
        to: input.to.clone(),
    }
}

fn as_report(event: Event) -> Result<Box<Report>> {
    match event {
        Event::Report(report) => Ok(report),
        _ => bail!("the judge answered another question"),
    }
}
