//! A learner's progress and saved work, under `.kata/`.
//!
//! Work and progress are treated differently. If work cannot be kept, the command stops before it
//! overwrites anything. If progress cannot be kept, the command goes on and says so afterwards.

mod attempts;
mod ladder;
mod progress;

use std::cell::{Cell, RefCell};
use std::fs;
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, bail};
use console::style;
use kata_report::Verdict;
use kata_report::words::inert;

use crate::files;
use crate::grading::Graded;
use crate::workspace::{Exercise, Workspace};
pub use attempts::{Attempt, Attempts};
pub use ladder::{Solve, Standing};
pub use progress::{Clock, Progress, Record, Round, State};
use progress::{FORMAT, LastCheck, Unreadable};

/// Seconds since 1970.
pub fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs())
}

/// Prints its warnings to standard error when dropped, so that they follow a command's output.
pub struct Store<'a> {
    workspace: &'a Workspace,
    /// Progress that could not be written still lasts as long as the command.
    unsaved: RefCell<Option<Progress>>,
    warnings: RefCell<Vec<String>>,
    warnings_told: Cell<usize>,
}

/// A verdict on a learner's solution, ready to be recorded.
pub struct Check<'a> {
    exercise: &'a Exercise,
    result: LastCheck,
    passing_source: Option<Vec<u8>>,
}

impl<'a> Check<'a> {
    /// There is nothing to record about an untouched stub.
    pub fn of(exercise: &'a Exercise, Graded { report, snapshot }: &Graded) -> Option<Self> {
        let passing_source = snapshot.source().filter(|_| report.verdict == Verdict::Pass);
        (!snapshot.is_stub(exercise)).then(|| Self {
            exercise,
            result: LastCheck {
                code: snapshot.key.clone(),
                verdict: report.verdict,
                mistake: report.mistake().cloned(),
            },
            passing_source: passing_source.map(<[u8]>::to_vec),
        })
    }
}

impl<'a> Store<'a> {
    pub fn new(workspace: &'a Workspace) -> Self {
        Self {
            workspace,
            unsaved: RefCell::default(),
            warnings: RefCell::default(),
            warnings_told: Cell::new(0),
        }
    }

    pub fn progress(&self) -> Progress {
        self.update(&|_| {})
    }

    /// Returns the record as changed.
    pub fn edit(&self, exercise: &Exercise, change: &dyn Fn(&mut Record)) -> Record {
        self.update(&|progress| progress.edit(exercise, change)).of(exercise)
    }

    /// Notes the verdicts, and keeps each solution that passed.
    pub fn record(&self, checks: &[Check]) {
        if checks.is_empty() {
            return;
        }
        let before = self.progress();
        for Check { exercise, result, passing_source } in checks {
            if let Some(source) = passing_source
                && before.of(exercise).last_check.as_ref() != Some(result)
                && let Err(error) = Attempts::new(self.workspace, exercise).keep_pass(source)
            {
                self.warn(format!("no copy of the passing solution was kept: {error:#}"));
            }
        }
        let now = now();
        self.update(&|progress| {
            for check in checks {
                progress.edit(check.exercise, &|record| record.note(&check.result, now));
            }
        });
    }

    /// Puts the stub back and begins `round`. Returns the attempt that holds what was there.
    pub fn start_over(
        &self,
        exercise: &Exercise,
        round: &dyn Fn() -> Round,
    ) -> Result<Option<Attempt>> {
        let stub = fs::read(exercise.skeleton_path())
            .with_context(|| format!("cannot read {}", exercise.shown_path("skeleton.rs")))?;
        let kept = match self.progress().state(exercise) {
            State::Stub => None,
            _ => self.replace_solution(exercise, &stub)?,
        };
        let round = round();
        self.edit(exercise, &|record| {
            // An old mistake is no hint for new code, but a pass holds again if it is restored.
            record.last_check.take_if(|check| check.verdict != Verdict::Pass);
            record.round = round.clone();
        });
        Ok(kept)
    }

    /// Returns the attempt that holds what was there.
    pub fn restore(&self, exercise: &Exercise, attempt: &Attempt) -> Result<Option<Attempt>> {
        let kept = self.replace_solution(exercise, &attempt.read()?)?;
        self.edit(exercise, &|Record { round, .. }| {
            (round.restored, round.drill) = (true, None);
            // Checking an old pass again is no fresh solve.
            round.solved |= attempt.passed();
        });
        Ok(kept)
    }

    pub fn warnings(&self) -> Vec<String> {
        let label = |warning: &String| format!("warning: {}", inert(warning));
        self.warnings.borrow().iter().map(label).collect()
    }

    /// Prints those that have not been printed.
    pub fn tell_warnings(&self) {
        let warnings = self.warnings();
        for warning in &warnings[self.warnings_told.replace(warnings.len())..] {
            tell!("{}", style(warning).for_stderr().yellow());
        }
    }

    fn warn(&self, warning: String) {
        if !self.warnings.borrow().contains(&warning) {
            self.warnings.borrow_mut().push(warning);
        }
    }

    fn replace_solution(&self, exercise: &Exercise, source: &[u8]) -> Result<Option<Attempt>> {
        let verdict = || match self.progress().state(exercise) {
            State::Checked(verdict) => Some(verdict),
            State::Stub | State::Unchecked => None,
        };
        Attempts::new(self.workspace, exercise).replace_solution(source, &verdict)
    }

    fn path(&self) -> PathBuf {
        self.workspace.kata_dir().join("progress.json")
    }

    /// `change` may be called more than once, each time on a fresh copy.
    fn update(&self, change: &dyn Fn(&mut Progress)) -> Progress {
        let changed = |mut progress| {
            change(&mut progress);
            progress
        };
        let found = self.read().ok().and_then(Result::ok);
        let unsaved = self.unsaved.take();
        // Most commands change nothing, and need neither the lock nor a write.
        if let Some(found) = &found
            && changed(found.clone()) == *found
            && unsaved.is_none()
        {
            return found.clone();
        }
        let in_memory = unsaved.or(found).unwrap_or_default();
        self.rewrite(change).unwrap_or_else(|error| {
            self.warn(format!("progress is not being recorded: {error:#}"));
            self.unsaved.borrow_mut().insert(changed(in_memory)).clone()
        })
    }

    fn read(&self) -> Result<Result<Progress, Unreadable>> {
        let bytes = files::read(&self.path()).context("cannot read .kata/progress.json")?;
        Ok(bytes.map_or_else(|| Ok(Progress::default()), |bytes| Progress::parse(&bytes)))
    }

    fn rewrite(&self, change: &dyn Fn(&mut Progress)) -> Result<Progress> {
        let _lock = files::lock(&self.workspace.kata_dir())?;
        let found = match self.read()? {
            Ok(progress) => progress,
            Err(Unreadable::Newer(format)) => bail!(
                ".kata/progress.json has format {format}, from a newer version, and was left \
                 alone. This version knows format {FORMAT}: update the workspace"
            ),
            Err(Unreadable::Damaged(cause)) => {
                self.set_aside(&cause)?;
                Progress::default()
            }
        };
        let mut progress = found.clone();
        change(&mut progress);
        if progress != found {
            files::write(&self.path(), progress.to_text().as_bytes())
                .context("cannot write .kata/progress.json")?;
        }
        Ok(progress)
    }

    fn set_aside(&self, cause: &serde_json::Error) -> Result<()> {
        let dir = self.workspace.kata_dir();
        let name = files::unused_name(&dir, &|number| format!("progress.damaged-{number}.json"));
        fs::rename(self.path(), dir.join(&name))
            .context(".kata/progress.json is damaged, and cannot be set aside")?;
        self.warn(format!(
            ".kata/progress.json was damaged ({cause}), and is now .kata/{name}. Times and due \
             dates start afresh; your solutions and saved attempts are untouched."
        ));
        Ok(())
    }
}

impl Drop for Store<'_> {
    fn drop(&mut self) {
        self.tell_warnings();
    }
}
