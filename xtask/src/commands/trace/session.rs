//! The runs that one trace shows, and what the learner may see of the reference's.

use anyhow::{Result, ensure};
use kata_draw::{Run, Story};

use crate::grading::{Built, Code, Grader, Observer, Snapshot, Traced};
use crate::own_inputs::OwnInput;
use crate::store::Store;
use crate::workspace::{Exercise, Workspace};

/// What is traced.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub workspace: &'a Workspace,
    pub grader: &'a Grader<'a>,
    pub exercise: &'a Exercise,
    pub code: Code<'a>,
    pub input: &'a OwnInput,
}

pub struct Session<'a> {
    pub setting: Setting<'a>,
    /// Of the code that was traced.
    pub key: String,
    traced: Traced,
    reference: Option<Run>,
    shows_reference: bool,
}

impl<'a> Setting<'a> {
    pub fn start(self, observer: Observer) -> Result<Built<Session<'a>>> {
        if self.code == Code::Reference {
            self.look_at_reference()?;
        }
        let snapshot = Snapshot::take(self.exercise, self.code)?;
        let traced = self.grader.trace(self.exercise, &snapshot, self.input, observer)?;
        let (setting, key) = (self, snapshot.key);
        Ok(traced.map(|traced| Session {
            setting,
            key,
            traced,
            reference: None,
            shows_reference: false,
        }))
    }

    fn has_passed(self) -> bool {
        Store::new(self.workspace).progress().of(self.exercise).round.solved
    }

    fn look_at_reference(self) -> Result<()> {
        ensure!(
            self.has_passed() || !self.exercise.is_mock(),
            "the reference of a mock problem stays hidden until you have solved it"
        );
        Store::new(self.workspace).note_reference_seen(self.exercise);
        Ok(())
    }
}

impl Session<'_> {
    /// The run that is shown.
    pub fn story(&self) -> Story<'_> {
        let reference = self.reference.as_ref().filter(|_| self.shows_reference);
        self.story_of(reference.unwrap_or(&self.traced.run))
    }

    fn story_of<'b>(&'b self, run: &'b Run) -> Story<'b> {
        let Setting { exercise, input, .. } = self.setting;
        Story { exercise: &exercise.name, origin: &input.origin, trace: &self.traced.trace, run }
    }

    fn trace_reference(&self, with_source: bool, observer: Observer) -> Result<Run> {
        let Setting { grader, exercise, input, .. } = self.setting;
        let mut run = grader.trace_reference(exercise, &self.traced.trace, input, observer)?;
        if !with_source && !self.setting.has_passed() {
            run.replay.files.clear();
        }
        Ok(run)
    }

    /// Goes from the learner's run to the reference's, or back.
    pub fn switch(&mut self, observer: Observer) -> Result<()> {
        ensure!(self.setting.code != Code::Reference, "this is the reference");
        if self.reference.is_none() {
            self.setting.look_at_reference()?;
            self.reference = Some(self.trace_reference(false, observer)?);
        }
        self.shows_reference = !self.shows_reference;
        Ok(())
    }

    pub fn reveal_source(&mut self, observer: Observer) -> Result<()> {
        if self.story().run.replay.files.is_empty() {
            self.reference = Some(self.trace_reference(true, observer)?);
        }
        Ok(())
    }

    /// Nobody asked for the reference, so it is left out where seeing it would count as help.
    pub fn page(&self, observer: Observer) -> Result<String> {
        let Setting { workspace, exercise, code, .. } = self.setting;
        let round = Store::new(workspace).progress().of(exercise).round;
        let is_tested = round.drill.is_some() || exercise.is_mock();
        let is_wanted = code != Code::Reference && (round.solved || !is_tested);
        let reference = is_wanted.then(|| self.trace_reference(false, observer)).transpose()?;
        let runs = [&self.traced.run].into_iter().chain(&reference);
        Ok(kata_draw::page(&Vec::from_iter(runs.map(|run| self.story_of(run)))))
    }
}
