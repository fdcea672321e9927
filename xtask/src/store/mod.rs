//! A learner's progress and saved work, under `.kata/`.
//!
//! Work and progress are treated differently. If work cannot be kept, the command stops before it
//! overwrites anything. If progress cannot be kept, the command goes on and says so afterwards.

mod attempts;
mod clock;
mod ladder;
pub mod mock;
mod progress;
mod progress_file;
mod record;
mod work;

use std::fs;
use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result};
use kata_report::Verdict;
use twox_hash::XxHash64;

use crate::files;
use crate::grading::{Code, Files, Graded, Snapshot, read_tree};
use crate::workspace::{Exercise, Workspace};
pub use attempts::{Attempt, Attempts, IN_PROGRESS};
pub use clock::{Clock, RunningClock};
pub use ladder::{Solve, Standing};
pub use progress::Progress;
pub use progress_file::ProgressFile;
use record::LastCheck;
pub use record::{Record, Round, is_failure};
pub use work::Work;

/// Seconds since 1970.
pub fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs())
}

/// The inputs that `run --save` has kept.
pub fn case_files(kata_dir: &Path, exercise: &Exercise) -> Files {
    let is_case = |path: &Path, _| path.extension().is_some_and(|end| end == "txt");
    read_tree(&kata_dir.join("cases").join(&exercise.name), &is_case).unwrap_or_default()
}

pub struct Store<'a> {
    pub workspace: &'a Workspace,
    pub file: ProgressFile,
}

/// What can be said of the code that is in an exercise's folder now.
#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Stub,
    Unchecked,
    Checked(Verdict),
}

/// A verdict on a learner's solution, ready to be recorded.
pub struct Check<'a> {
    exercise: &'a Exercise,
    result: LastCheck,
    work: Work,
}

impl<'a> Check<'a> {
    /// There is nothing to record about an untouched stub.
    pub fn of(exercise: &'a Exercise, Graded { report, snapshot, .. }: &Graded) -> Option<Self> {
        let result = LastCheck {
            code: snapshot.key.clone(),
            cases: String::new(),
            verdict: report.verdict,
            mistake: report.mistake().cloned(),
            on_target: report.cost.as_ref().map(|cost| cost.is_on_target),
        };
        (!snapshot.is_stub(exercise)).then(|| Self { exercise, result, work: Work::of(snapshot) })
    }
}

impl<'a> Store<'a> {
    pub fn new(workspace: &'a Workspace) -> Self {
        Self { workspace, file: ProgressFile::new(workspace.kata_dir()) }
    }

    pub fn progress(&self) -> Progress {
        self.file.update(&|_| {})
    }

    pub fn attempts(&self, exercise: &Exercise) -> Attempts {
        Attempts::new(&self.workspace.kata_dir(), &exercise.name)
    }

    /// A verdict holds only for the code and the saved cases that got it.
    pub fn state(&self, exercise: &Exercise, record: &Record) -> State {
        match (Snapshot::take(exercise, Code::Solution), &record.last_check) {
            (Ok(now), _) if now.is_stub(exercise) => State::Stub,
            (Ok(now), Some(last))
                if last.code == now.key && last.cases == self.cases_key(exercise) =>
            {
                State::Checked(last.verdict)
            }
            _ => State::Unchecked,
        }
    }

    /// Returns the record as changed.
    pub fn edit(&self, exercise: &Exercise, change: &dyn Fn(&mut Record)) -> Record {
        self.file.update(&|progress| progress.edit(exercise, change)).of(exercise)
    }

    /// Notes the verdicts, and keeps the code that got them.
    pub fn record(&self, checks: &[Check]) {
        if checks.is_empty() {
            return;
        }
        let noted = |Check { exercise, result, work }: &Check| {
            self.keep_graded(exercise, work, Some(result.verdict));
            LastCheck { cases: self.cases_key(exercise), ..result.clone() }
        };
        let (results, now) = (checks.iter().map(noted).collect::<Vec<_>>(), now());
        self.file.update(&|progress| {
            for (check, result) in checks.iter().zip(&results) {
                progress.edit(check.exercise, &|record| record.note(result, now));
            }
        });
    }

    /// `verdict` is `None` where the code was not graded in full.
    pub fn keep_graded(&self, exercise: &Exercise, work: &Work, verdict: Option<Verdict>) {
        if work.is_begun(exercise)
            && let Err(error) = self.attempts(exercise).keep_graded(work, verdict)
        {
            self.file.warn(format!("no copy of the graded code was kept: {error:#}"));
        }
    }

    /// Reading or tracing the reference is help, until the exercise is solved.
    pub fn note_reference_seen(&self, exercise: &Exercise) {
        self.edit(exercise, &|record| {
            record.round.revealed |= !record.round.solved;
            record.mock_being_coded().into_iter().for_each(|mock| mock.revealed = true);
        });
    }

    /// Reading the lesson is help in a drill. A mock problem that was read is unseen no more.
    pub fn note_reading(&self, exercise: &Exercise, is_lesson: bool) {
        self.edit(exercise, &|record| {
            record.opened |= exercise.is_mock() && record.mocks.is_empty();
            record.round.read_lesson |=
                is_lesson && !exercise.is_mock() && record.round.drill.is_some();
        });
    }

    /// Puts the stub back and begins a round. Returns the attempt that holds what was there.
    pub fn start_over(&self, exercise: &Exercise) -> Result<Option<Attempt>> {
        let solution = fs::read(exercise.skeleton_path())
            .with_context(|| format!("cannot read {}", exercise.shown_path("skeleton.rs")))?;
        let kept = match self.state(exercise, &Record::default()) {
            State::Stub => None,
            _ => self.replace(exercise, &Work { solution, modules: Vec::new() })?,
        };
        self.edit(exercise, &|record| {
            record.opened |= exercise.is_mock() && record.is_met() && record.mocks.is_empty();
            // An old mistake is no hint for new code, but a pass holds again if it is restored.
            record.last_check.take_if(|check| check.verdict != Verdict::Pass);
            record.round = Round::default();
        });
        Ok(kept)
    }

    /// Gives a file of the exercise's own its `right` content. Returns where the old was kept.
    pub fn repair(&self, exercise: &Exercise, file: &Path, right: &[u8]) -> Result<Option<String>> {
        let keep = |old: Vec<u8>| self.attempts(exercise).keep_other_file(file, &old);
        let kept = files::read(file)?.map(keep).transpose()?;
        files::write(file, right)?;
        Ok(kept)
    }

    /// Returns the attempt that holds what was there.
    pub fn restore(&self, exercise: &Exercise, attempt: &Attempt) -> Result<Option<Attempt>> {
        let kept = self.replace(exercise, &attempt.read()?)?;
        // The round's own latest code is no old work: a drill goes on with it.
        if attempt.number != IN_PROGRESS {
            self.edit(exercise, &|Record { round, .. }| {
                (round.restored, round.drill) = (true, None);
                // Checking an old pass again is no fresh solve.
                round.solved |= attempt.passed();
            });
        }
        Ok(kept)
    }

    /// Returns the attempt that holds what was there.
    pub fn replace(&self, exercise: &Exercise, work: &Work) -> Result<Option<Attempt>> {
        work.put_in_place(exercise, &|old| {
            let verdict = match self.state(exercise, &self.progress().of(exercise)) {
                State::Checked(verdict) => Some(verdict),
                State::Stub | State::Unchecked => None,
            };
            self.attempts(exercise).keep_replaced(old, verdict)
        })
    }

    fn cases_key(&self, exercise: &Exercise) -> String {
        let cases = case_files(&self.workspace.kata_dir(), exercise);
        let key =
            cases.iter().map(|(_, text)| XxHash64::oneshot(0, text)).reduce(u64::wrapping_add);
        key.map(|key| format!("{key:016x}")).unwrap_or_default()
    }
}
