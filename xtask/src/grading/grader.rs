//! What the commands ask of grading, and which verdicts are remembered.

use std::path::PathBuf;

use anyhow::{Result, bail};
use kata_draw::Run;
use kata_report::{Comparison, Event, Job, Report, Trace, Verdict};

use super::judges::Judges;
use super::observer::{Graded, Observer};
use super::runner::{Built, Runner};
use super::snapshot::{Code, Settings, Snapshot};
use super::sources::digest;
use super::tracing::{Traced, Tracing};
use super::{cache, second_look, workers};
use crate::own_inputs::{self, OwnInput};
use crate::workspace::{Exercise, Workspace};

const COUNTEREXAMPLE: &str = "counterexample";

/// Which remembered results may stand in for grading.
#[derive(Clone, Copy, PartialEq)]
pub enum Reuse {
    /// All but those that a lack of memory could have caused, which are quick to get again.
    Most,
    /// Only those that the machine can have had no part in: asking again tries again.
    Certain,
    Nothing,
}

impl Reuse {
    fn allows(self, verdict: Verdict) -> bool {
        match verdict {
            Verdict::Pass | Verdict::Todo | Verdict::Wrong => self != Self::Nothing,
            Verdict::Slow | Verdict::Timeout | Verdict::CompileError => self == Self::Most,
            Verdict::Panic | Verdict::Crash | Verdict::Memory | Verdict::StackOverflow => false,
        }
    }
}

pub struct Grader<'a>(Runner<'a>);

impl<'a> Grader<'a> {
    pub fn new(workspace: &'a Workspace) -> Self {
        Self::of(workspace, workspace.exercises.iter().collect())
    }

    /// One that builds no judges but those of these exercises.
    pub fn of(workspace: &'a Workspace, exercises: Vec<&'a Exercise>) -> Self {
        Self(Runner::new(workspace, exercises))
    }

    /// Grades in full. The observer hears the verdict before the cost of a pass is measured.
    pub fn check(
        &self,
        exercise: &Exercise,
        snapshot: &Snapshot,
        seed: u64,
        reuse: Reuse,
        observer: Observer,
    ) -> Result<Graded> {
        // `verify` proves that each skeleton is `todo`, so a fresh clone builds nothing.
        if snapshot.is_solution() && snapshot.is_stub(exercise) {
            let graded = Graded { report: Report::new(Verdict::Todo), snapshot: snapshot.clone() };
            observer.tell_verdict(&graded);
            return Ok(graded);
        }
        let job = Job::Check { seed, own_cases: self.own_cases(exercise, snapshot)? };
        let checkout = self.0.checkout()?;
        let key = digest(&[
            &Judges::new(checkout).key(exercise)?,
            &workers::key(checkout, exercise, snapshot)?,
            &format!("{:?}", exercise.about.leetcode),
            &job.to_line(),
        ]);
        let record = self.record(exercise, snapshot.role)?;
        let keep = |Graded { report, snapshot }: &Graded| {
            observer
                .ensure_not_cancelled()
                .map(|()| cache::keep(&record, &key, &(report, snapshot.settings.overflow_checks)))
        };
        let mut graded = match cache::recall::<(Report, bool)>(&record, &key) {
            Some((report, overflow_checks)) if reuse.allows(report.verdict) => {
                let snapshot = snapshot.with(Settings { overflow_checks, ..snapshot.settings });
                let graded = Graded { report, snapshot };
                self.announce(exercise, &graded, observer)?;
                graded
            }
            _ => {
                let graded = self.grade(exercise, snapshot, &job, observer)?;
                keep(&graded)?;
                graded
            }
        };
        // Only a caller that has shown the verdict already is kept waiting for this.
        let tracing = Tracing { runner: &self.0, exercise, observer };
        if observer.verdict.is_some()
            && graded.report.costly_line.is_none()
            && let Some(line) = tracing.costly_line(&graded.snapshot, &graded.report)
        {
            graded.report.costly_line = Some(line);
            keep(&graded)?;
        }
        Ok(graded)
    }

    fn grade(
        &self,
        exercise: &Exercise,
        snapshot: &Snapshot,
        job: &Job,
        observer: Observer,
    ) -> Result<Graded> {
        let (mut report, mut session) = self.0.report(exercise, snapshot, job, None, observer)?;
        second_look::explain(&self.0, exercise, snapshot, &mut report, None, observer);
        let mut graded = Graded { report, snapshot: snapshot.clone() };
        if let Some((snapshot, remark)) = second_look::wrapping(exercise, snapshot, &graded.report)
        {
            let (mut report, second) = self.0.report(exercise, &snapshot, job, None, observer)?;
            if matches!(report.verdict, Verdict::Pass | Verdict::Slow) {
                report.notes.push(remark);
                (graded, session) = (Graded { report, snapshot }, second);
            }
        }
        self.announce(exercise, &graded, observer)?;
        if let Some(mut session) = session.filter(|_| graded.report.verdict == Verdict::Pass) {
            let Event::Cost(cost) = session.next_event(observer)? else {
                bail!("the judge answered another question")
            };
            graded.report.cost = Some(cost);
        }
        Ok(graded)
    }

    fn announce(&self, exercise: &Exercise, graded: &Graded, observer: Observer) -> Result<()> {
        self.keep_counterexample(exercise, &graded.snapshot, &graded.report)?;
        observer.tell_verdict(graded);
        Ok(())
    }

    /// Grades on the examples and the saved cases alone.
    pub fn examples(
        &self,
        exercise: &Exercise,
        snapshot: &Snapshot,
        observer: Observer,
    ) -> Result<Report> {
        let job = Job::Examples { own_cases: self.own_cases(exercise, snapshot)? };
        let (mut report, _) = self.0.report(exercise, snapshot, &job, None, observer)?;
        second_look::explain(&self.0, exercise, snapshot, &mut report, None, observer);
        self.keep_counterexample(exercise, snapshot, &report)?;
        Ok(report)
    }

    pub fn run(
        &self,
        exercise: &Exercise,
        code: Code,
        input: &OwnInput,
        observer: Observer,
    ) -> Result<Report> {
        let snapshot = &Snapshot::take(exercise, code)?;
        let mut report = self.0.run(exercise, snapshot, input, observer)?;
        second_look::explain(&self.0, exercise, snapshot, &mut report, Some(input), observer);
        if let Some((wrapping, remark)) = self.wrapping(exercise, snapshot, &report, observer) {
            report = self.0.run(exercise, &wrapping, input, observer)?;
            report.notes.push(remark);
        }
        Ok(report)
    }

    /// An integer wraps on one input if it does in `check`, so that a counterexample always repeats.
    fn wrapping(
        &self,
        exercise: &Exercise,
        snapshot: &Snapshot,
        report: &Report,
        observer: Observer,
    ) -> Option<(Snapshot, String)> {
        second_look::wrapping(exercise, snapshot, report).filter(|_| {
            let graded = self.check(exercise, snapshot, 0, Reuse::Most, observer);
            graded.is_ok_and(|graded| !graded.snapshot.settings.overflow_checks)
        })
    }

    pub fn trace(
        &self,
        exercise: &Exercise,
        snapshot: &Snapshot,
        input: &OwnInput,
        observer: Observer,
    ) -> Result<Built<Traced>> {
        let tracing = Tracing { runner: &self.0, exercise, observer };
        let traced = tracing.trace(snapshot, input)?;
        let report = traced.as_ref().ok().map(|traced| &traced.trace.report);
        match report.and_then(|report| self.wrapping(exercise, snapshot, report, observer)) {
            Some((wrapping, remark)) => Ok(tracing.trace(&wrapping, input)?.map(|mut traced| {
                traced.run.report.notes.push(remark);
                traced
            })),
            None => Ok(traced),
        }
    }

    /// The reference on the input of `trace`.
    pub fn trace_reference(
        &self,
        exercise: &Exercise,
        trace: &Trace,
        input: &OwnInput,
        observer: Observer,
    ) -> Result<Run> {
        Tracing { runner: &self.0, exercise, observer }.reference(trace, input)
    }

    pub fn compare(
        &self,
        exercise: &Exercise,
        snapshot: &Snapshot,
        observer: Observer,
    ) -> Result<Built<Comparison>> {
        let answered = self.0.ask(exercise, snapshot, &Job::Compare, None, observer)?;
        match answered.map(|answered| answered.event) {
            Ok(Event::Comparison(comparison)) => Ok(Ok(comparison)),
            Ok(Event::Report(report)) | Err(report) => Ok(Err(report)),
            Ok(_) => bail!("the judge answered another question"),
        }
    }

    /// Builds the judge and the code as it stands, so that the first save is quick.
    pub fn warm_up(&self, exercise: &Exercise, observer: Observer) -> Result<()> {
        self.0.start_judge(exercise, &Job::Examples { own_cases: Vec::new() }, None, observer)?;
        let snapshot = Snapshot::take(exercise, Code::Solution)?;
        workers::build(self.0.checkout()?, exercise, &snapshot, observer).map(drop)
    }

    /// The judge's answer to [`Job::Audit`].
    pub fn audit(&self, exercise: &Exercise, observer: Observer) -> Result<Event> {
        self.0.start_judge(exercise, &Job::Audit, None, observer)?.next_event(observer)
    }

    pub fn last_counterexample(&self, exercise: &Exercise) -> Option<String> {
        cache::recall(&self.record(exercise, COUNTEREXAMPLE).ok()?, "")
    }

    fn keep_counterexample(
        &self,
        exercise: &Exercise,
        snapshot: &Snapshot,
        report: &Report,
    ) -> Result<()> {
        if let Some(trial) = &report.trial
            && snapshot.is_solution()
            && report.verdict != Verdict::Todo
        {
            cache::keep(&self.record(exercise, COUNTEREXAMPLE)?, "", &trial.input.text);
        }
        Ok(())
    }

    fn own_cases(&self, exercise: &Exercise, snapshot: &Snapshot) -> Result<Vec<(String, String)>> {
        if snapshot.is_solution() {
            own_inputs::saved_cases(self.0.workspace, exercise)
        } else {
            Ok(Vec::new())
        }
    }

    fn record(&self, exercise: &Exercise, name: &str) -> Result<PathBuf> {
        Ok(self.0.checkout()?.cache.own.join(format!("{}.{name}", exercise.name)))
    }
}
