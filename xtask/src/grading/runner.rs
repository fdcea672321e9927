//! Runs one job: builds what it needs, and introduces the worker to the judge.

use std::sync::OnceLock;
use std::{panic, thread};

use anyhow::{Result, bail};
use kata_report::{Event, Job, Report, Verdict, Workers};

use super::checkout::Checkout;
use super::diagnostics::Diagnostic;
use super::judges::Judges;
use super::observer::{Observer, Progress};
use super::session::Session;
use super::snapshot::{Code, Snapshot};
use super::{cargo, workers};
use crate::own_inputs::OwnInput;
use crate::workspace::{Exercise, Workspace};

/// A job's result, or the report on code that does not compile.
pub type Built<T> = Result<T, Box<Report>>;

pub struct Runner<'a> {
    pub workspace: &'a Workspace,
    /// The exercises whose judges are built together.
    pub judged: Vec<&'a Exercise>,
    checkout: OnceLock<Checkout>,
}

/// A judge's first answer. It may have more to say.
pub struct Answered {
    pub event: Event,
    pub warnings: Vec<String>,
    pub session: Session,
}

impl<'a> Runner<'a> {
    pub fn new(workspace: &'a Workspace, judged: Vec<&'a Exercise>) -> Self {
        Self { workspace, judged, checkout: OnceLock::new() }
    }

    /// Read on first use, which a course of untouched stubs never comes to.
    pub fn checkout(&self) -> Result<&Checkout> {
        if let Some(checkout) = self.checkout.get() {
            return Ok(checkout);
        }
        let root = &self.workspace.root;
        let checkout = Checkout::read(root, cargo::target_dir(root)?)?;
        Ok(self.checkout.get_or_init(|| checkout))
    }

    pub fn start_judge(
        &self,
        exercise: &Exercise,
        job: &Job,
        input: Option<&OwnInput>,
        observer: Observer,
    ) -> Result<Session> {
        let judge = Judges::new(self.checkout()?).program(exercise, &self.judged, observer)?;
        Session::start(&judge, &exercise.name, job, input)
    }

    pub fn ask(
        &self,
        exercise: &Exercise,
        snapshot: &Snapshot,
        job: &Job,
        input: Option<&OwnInput>,
        observer: Observer,
    ) -> Result<Built<Answered>> {
        let checkout = self.checkout()?;
        let build = |snapshot: &Snapshot| workers::build(checkout, exercise, snapshot, observer);
        // The judge makes its cases while the worker builds.
        let (session, worker) = thread::scope(|scope| {
            let worker = scope.spawn(|| build(snapshot));
            let session = self.start_judge(exercise, job, input, observer);
            (session, worker.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
        });
        let mut session = session?;
        if input.is_some() {
            // A refused input is reported even if the code does not compile.
            session.next_event(observer)?;
        }
        let worker = match worker? {
            Ok(worker) => worker,
            Err(errors) => return Ok(Err(Box::new(rejection(exercise, &errors)))),
        };
        let reference = match job {
            Job::Compare => match build(&Snapshot::take(exercise, Code::Reference)?)? {
                Ok(reference) => Some(reference.path),
                Err(errors) => {
                    let errors = rejection(exercise, &errors).diagnostics.concat();
                    bail!("the reference does not compile:\n{errors}")
                }
            },
            _ => None,
        };
        (observer.progress)(Progress::Running);
        session.introduce(&Workers { subject: worker.path, reference });
        let event = session.next_event(observer)?;
        Ok(Ok(Answered { event, warnings: worker.warnings, session }))
    }

    /// For a job that is answered with a report. Code that does not compile has no session.
    pub fn report(
        &self,
        exercise: &Exercise,
        snapshot: &Snapshot,
        job: &Job,
        input: Option<&OwnInput>,
        observer: Observer,
    ) -> Result<(Report, Option<Session>)> {
        match self.ask(exercise, snapshot, job, input, observer)? {
            Ok(Answered { event: Event::Report(report), warnings, session }) => {
                Ok((Report { diagnostics: warnings, ..*report }, Some(session)))
            }
            Ok(_) => bail!("the judge answered another question"),
            Err(rejection) => Ok((*rejection, None)),
        }
    }

    pub fn run(
        &self,
        exercise: &Exercise,
        snapshot: &Snapshot,
        input: &OwnInput,
        observer: Observer,
    ) -> Result<Report> {
        Ok(self.report(exercise, snapshot, &Job::Run(input.given()), Some(input), observer)?.0)
    }
}

fn rejection(exercise: &Exercise, errors: &[Diagnostic]) -> Report {
    let mut notes: Vec<_> = errors.iter().filter_map(|error| error.rule(exercise)).collect();
    notes.sort();
    notes.dedup();
    let diagnostics = errors.iter().map(|error| error.rendered.clone()).collect();
    Report { diagnostics, notes, ..Report::new(Verdict::CompileError) }
}
