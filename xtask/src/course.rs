//! The course as the learner has it: what is solved, what is due, and what to do next.

use std::cmp::Reverse;

use kata_report::Verdict;

use crate::store::{self, ProgressFile, Record, State, Store};
use crate::workspace::{Exercise, Workspace};

pub struct Entry<'a> {
    pub exercise: &'a Exercise,
    pub record: Record,
    pub state: State,
}

/// Every exercise in order, the hidden ones too.
pub struct Course<'a>(pub Vec<Entry<'a>>);

/// A mock problem is hidden until the learner has met it, and while its mock lasts.
pub fn hide_unseen(workspace: &mut Workspace) {
    let progress = ProgressFile::new(workspace.kata_dir()).peek().unwrap_or_default();
    for exercise in workspace.exercises.iter_mut().filter(|exercise| exercise.is_mock()) {
        let record = progress.of(exercise);
        exercise.is_in_a_mock = record.open_mock().is_some();
        exercise.is_hidden = !record.is_met() || exercise.is_in_a_mock;
    }
}

impl Entry<'_> {
    pub fn passes(&self) -> bool {
        self.state == State::Checked(Verdict::Pass)
    }

    /// How often a mistake was named here.
    pub fn mistake_count(&self) -> usize {
        self.record.mistakes.values().map(|tally| tally.count).sum()
    }

    pub fn due_at(&self) -> Option<u64> {
        self.record.standing.map(|standing| standing.due_at)
    }
}

impl<'a> Course<'a> {
    pub fn load(store: &Store<'a>) -> Self {
        let progress = store.progress();
        let entry = |exercise| {
            let record = progress.of(exercise);
            Entry { exercise, state: store.state(exercise, &record), record }
        };
        Self(store.workspace.exercises.iter().map(entry).collect())
    }

    pub fn shown(&self) -> impl DoubleEndedIterator<Item = &Entry<'a>> + Clone {
        self.0.iter().filter(|entry| !entry.exercise.is_hidden)
    }

    pub fn required(&self) -> impl Iterator<Item = &Entry<'a>> + Clone {
        self.0.iter().filter(|entry| entry.exercise.is_required())
    }

    /// As in "3 of 27 pass".
    pub fn tally(&self) -> String {
        let passed = self.required().filter(|entry| entry.passes()).count();
        let others = self.shown().filter(|entry| entry.passes()).count() - passed;
        let others = if others > 0 { format!(", and {others} more") } else { String::new() };
        format!("{passed} of {} pass{others}", self.required().count())
    }

    /// How often the learner has made the mistake `id`, in any exercise.
    pub fn times_made(&self, id: &str) -> usize {
        self.shown().filter_map(|entry| entry.record.mistakes.get(id)).map(|it| it.count).sum()
    }

    /// What is due, starting where the learner's commonest mistakes happen, then the most overdue.
    pub fn due(&self) -> Vec<&Entry<'a>> {
        let is_due = |entry: &&Entry| entry.due_at().is_some_and(|due_at| due_at <= store::now());
        let mut due: Vec<_> = self.shown().filter(is_due).collect();
        due.sort_by_cached_key(|entry| {
            let weight: usize = entry.record.mistakes.keys().map(|id| self.times_made(id)).sum();
            (Reverse(weight), entry.due_at())
        });
        due
    }

    pub fn in_a_drill(&self) -> Option<&Entry<'a>> {
        self.shown().find(|entry| entry.record.round.drill.is_some())
    }

    pub fn in_a_mock(&self) -> Option<&Entry<'a>> {
        self.0.iter().find(|entry| entry.record.open_mock().is_some())
    }

    pub fn unseen(&self) -> impl Iterator<Item = &Entry<'a>> {
        self.0.iter().filter(|entry| entry.exercise.is_mock() && !entry.record.is_met())
    }

    /// The first that does not pass, going round from `after`. The optional ones come last.
    pub fn next_unsolved(&self, after: Option<&Exercise>) -> Option<&'a Exercise> {
        let place = self.shown().position(|it| Some(&it.exercise.name) == after.map(|it| &it.name));
        let later = self.shown().skip(place.map_or(0, |place| place + 1));
        let unsolved = later.chain(self.shown().take(place.unwrap_or(0))).filter(|it| !it.passes());
        unsolved.map(|entry| entry.exercise).min_by_key(|exercise| !exercise.is_required())
    }

    /// What to do, the most pressing first: each a purpose, and what follows the program's name.
    pub fn next_steps(&self) -> Vec<(&'static str, String)> {
        let any = |is: &dyn Fn(&Entry) -> bool| self.shown().any(is);
        let is_solved_as = |it: &Entry, state| it.record.round.solved && it.state == state;
        let (is_drilling, is_due) = (self.in_a_drill().is_some(), !self.due().is_empty());
        let fixed = [
            (self.in_a_mock().is_some(), "Finish your mock", "mock"),
            (is_drilling, "Finish your drill", "drill"),
            (any(&|it| is_solved_as(it, State::Stub)), "Bring solutions back", "restore --all"),
            (is_due && !is_drilling, "Repeat what is due", "drill"),
            (any(&|it| is_solved_as(it, State::Unchecked)), "Grade what changed", "check"),
        ];
        let fixed = fixed.into_iter().filter(|step| step.0);
        let mut steps: Vec<_> = fixed.map(|(_, purpose, rest)| (purpose, rest.into())).collect();
        let is_open = |it: &&Entry| {
            let is_regraded = it.record.round.solved && !matches!(it.state, State::Checked(_));
            !it.passes() && !is_regraded && it.record.round.drill.is_none()
        };
        let go_on = |entry: &Entry| match entry.state {
            State::Stub if entry.exercise.is_required() => {
                ("Start the next", format!("show {}", entry.exercise.name))
            }
            State::Stub => ("Try an optional one", format!("show {}", entry.exercise.name)),
            _ => ("Carry on", format!("watch {}", entry.exercise.name)),
        };
        let mock = || self.unseen().next().map(|_| ("Sit a mock interview", "mock".into()));
        let weakest = self.shown().rev().max_by_key(|entry| entry.mistake_count());
        let early = weakest.map(|it| ("Repeat one early", format!("drill {}", it.exercise.name)));
        let onward = self.required().find(is_open).map(go_on).or_else(mock);
        let onward = onward.or_else(|| self.shown().find(is_open).map(go_on));
        steps.extend(onward.or(early.filter(|_| steps.is_empty())));
        steps
    }
}
