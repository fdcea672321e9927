//! Runs a solution with probes: to record its steps, or to find the line where its time goes.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::{panic, thread};

use anyhow::{Result, bail};
use kata_draw::Run;
use kata_recorder::{SAMPLES_FILE, TAIL_FILE};
use kata_report::{
    CostlyLine, Event, Job, Probes, Recorded, Recording, Report, Trace, TracerJob, Verdict,
};

use super::observer::Observer;
use super::runner::{Built, Runner};
use super::snapshot::{Code, Snapshot};
use super::tracer::{Tracer, sources};
use super::{cache, second_look};
use crate::own_inputs::OwnInput;
use crate::workspace::Exercise;

const LONGEST_QUOTE: usize = 60;

pub struct Traced {
    pub trace: Trace,
    pub run: Run,
}

pub struct Tracing<'a> {
    pub runner: &'a Runner<'a>,
    pub exercise: &'a Exercise,
    pub observer: Observer<'a>,
}

impl Tracing<'_> {
    /// The verdict comes from a worker without probes.
    pub fn trace(&self, snapshot: &Snapshot, input: &OwnInput) -> Result<Built<Traced>> {
        let Self { runner, exercise, observer } = *self;
        let job = Job::Trace(input.given());
        let (answered, probed) = thread::scope(|scope| {
            let probed = scope.spawn(|| self.probed(snapshot, Probes::Steps));
            let answered = runner.ask(exercise, snapshot, &job, Some(input), observer);
            (answered, probed.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
        });
        let mut trace = match answered?.map(|answered| answered.event) {
            Ok(Event::Trace(trace)) => *trace,
            Ok(_) => bail!("the judge answered another question"),
            Err(rejection) => return Ok(Err(rejection)),
        };
        second_look::explain(runner, exercise, snapshot, &mut trace.report, Some(input), observer);
        trace.report.costly_line = self.costly_line(snapshot, &trace.report);
        let run = self.run(snapshot, &probed?, &trace, input, Some(&trace.report))?;
        Ok(Ok(Traced { trace, run }))
    }

    pub fn reference(&self, trace: &Trace, input: &OwnInput) -> Result<Run> {
        let snapshot = &Snapshot::take(self.exercise, Code::Reference)?;
        self.run(snapshot, &self.probed(snapshot, Probes::Steps)?, trace, input, None)
    }

    /// `plain` is the report on this code without probes.
    fn run(
        &self,
        snapshot: &Snapshot,
        probed: &Snapshot,
        trace: &Trace,
        input: &OwnInput,
        plain: Option<&Report>,
    ) -> Result<Run> {
        use Verdict::{Memory, Panic, Pass, StackOverflow, Timeout, Wrong};
        let miniature = trace.report.trial.as_ref().and_then(|trial| trial.miniature.as_ref());
        let miniature = miniature.map(|small| OwnInput::of(&small.text));
        let input = miniature.as_ref().unwrap_or(input);
        let how = match plain.map(|plain| plain.verdict) {
            Some(Timeout | Memory | StackOverflow) => Recording::ToTheLimit,
            _ => Recording::ToTheEnd,
        };
        let (folder, _lock) = self.empty_folder(probed)?;
        let mut recorded = self.record(probed, input, &folder, how)?;
        // The last steps of a long run are recorded once it is known how many there are.
        if matches!(recorded.verdict, Panic | Wrong) && folder.join(TAIL_FILE).exists() {
            recorded = self.record(probed, input, &folder, how)?;
        }
        let mut report = plain.unwrap_or(&recorded).clone();
        // Of the run whose steps are shown.
        let mut verdict = report.verdict;
        if let (Some(trial), Some(again)) = (&mut report.trial, recorded.trial)
            && report.verdict != Verdict::Slow
        {
            let texts =
                [&trial.answer, &again.answer].map(|it| it.as_ref().map(|it| it.text.clone()));
            if texts[0] != texts[1] && again.answer.is_some() {
                (trial.finding, trial.right_answer) = (again.finding, again.right_answer);
                let first = texts[0].as_ref().map_or("no answer", |text| text);
                verdict = recorded.verdict;
                report.notes.push(format!(
                    "Another run gave {first}. Something differs from run to run, as the order of a HashMap does."
                ));
            } else if texts[0] != texts[1] && matches!(report.verdict, Pass | Wrong) {
                report.notes.push(format!("The recording ends early. {}", again.finding));
            }
            trial.answer = again.answer.or(trial.answer.take());
        }
        let (files, scene) = (sources(self.exercise, snapshot), trace.scene.clone());
        let job = TracerJob::Replay(Box::new(Recorded {
            files,
            folder,
            scene,
            report: Report { verdict, ..report.clone() },
        }));
        let replay = self.tracer()?.ask(&job)?;
        Ok(Run { replay, report, is_reference: snapshot.entry_file == "reference.rs" })
    }

    /// For code that is slow, or above target. It is only a hint, so a failure to find it is no error.
    pub fn costly_line(&self, snapshot: &Snapshot, report: &Report) -> Option<CostlyLine> {
        let input = OwnInput::of(match (&report.cost, &report.trial) {
            (Some(cost), _) if !cost.is_on_target => &cost.input,
            (_, Some(trial)) if report.verdict == Verdict::Slow => &trial.input.text,
            _ => return None,
        });
        let probed = self.probed(snapshot, Probes::Lines).ok()?;
        let (folder, _lock) = self.empty_folder(&probed).ok()?;
        self.record(&probed, &input, &folder, Recording::Sampled).ok()?;
        let samples = fs::read_to_string(folder.join(SAMPLES_FILE)).ok()?;
        let mut counts = HashMap::new();
        samples.lines().for_each(|place| *counts.entry(place).or_insert(0) += 1);
        let (place, &count) = counts.iter().max_by_key(|&(place, count)| (count, place))?;
        let (file, line) = place.split_once(' ')?;
        let (file, line) = (file.parse().ok()?, line.parse::<usize>().ok()?);
        let source = sources(self.exercise, snapshot).into_iter().nth(file)?;
        let code = source.text.lines().nth(line - 1)?.trim().trim_end_matches([';', '{', ' ']);
        let code = console::truncate_str(code, LONGEST_QUOTE, "…").into_owned();
        let tenths = (10.0 * f64::from(count) / samples.lines().count() as f64).round() as usize;
        Some(CostlyLine { file: source.name, line: line as u32, code, tenths })
    }

    fn tracer(&self) -> Result<Tracer<'_>> {
        Tracer::get(self.runner.checkout()?, self.observer)
    }

    fn probed(&self, snapshot: &Snapshot, probes: Probes) -> Result<Snapshot> {
        self.tracer()?.probed(self.exercise, snapshot, probes, self.observer)
    }

    /// A folder to record in, which is this command's while it holds the lock.
    fn empty_folder(&self, probed: &Snapshot) -> Result<(PathBuf, File)> {
        let dir = self.runner.checkout()?.cache.own.join(probed.role);
        let (lock, folder) = (cache::lock(&dir)?, dir.join("recording"));
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        fs::create_dir(&folder)?;
        Ok((folder, lock))
    }

    fn record(
        &self,
        probed: &Snapshot,
        input: &OwnInput,
        folder: &Path,
        how: Recording,
    ) -> Result<Report> {
        let job = Job::Record(input.given(), folder.into(), how);
        Ok(self.runner.report(self.exercise, probed, &job, Some(input), self.observer)?.0)
    }
}
