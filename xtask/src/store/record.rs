//! All that is recorded of one exercise. Moments are seconds since 1970.

use std::collections::BTreeMap;

use kata_report::{NamedMistake, Verdict};
use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::ladder::{Solve, Standing};
use super::mock::{Ending, Mock};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub last_check: Option<LastCheck>,
    pub standing: Option<Standing>,
    pub round: Round,
    /// By id.
    pub mistakes: BTreeMap<String, Tally>,
    /// Oldest first.
    pub mocks: Vec<Mock>,
    /// Whether a mock problem was opened by name, outside a mock.
    pub opened: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LastCheck {
    /// The key of the snapshot that was graded.
    pub code: String,
    /// The key of the saved cases that it was graded on. Empty for none.
    #[serde(default)]
    pub cases: String,
    pub verdict: Verdict,
    pub mistake: Option<NamedMistake>,
    /// Of a pass whose cost was measured.
    pub on_target: Option<bool>,
}

/// In how many rounds a mistake was made, and when last.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub count: usize,
    pub last_at: u64,
}

/// One go at an exercise, from the stub to a pass.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Round {
    /// The places in `hints.md` of those that were given, in the order given.
    pub hints: Vec<usize>,
    /// The reference was read or traced.
    pub revealed: bool,
    /// During a drill.
    pub read_lesson: bool,
    /// How many versions of the code compiled and failed.
    pub failures: usize,
    /// The ids of those that were named.
    pub mistakes: Vec<String>,
    pub restored: bool,
    pub solved: bool,
    /// Until it is finished.
    pub drill: Option<Clock>,
}

/// Whether it says that finished code is flawed.
pub fn is_failure(verdict: Verdict) -> bool {
    !matches!(verdict, Verdict::Pass | Verdict::Todo | Verdict::CompileError)
}

impl Record {
    /// Only a round's first pass is a solve: polishing it does not put off the repeat.
    pub fn note(&mut self, check: &LastCheck, now: u64) {
        if let Some(mock) = self.mock_being_coded() {
            mock.checked_outside = true;
        }
        let before = self.last_check.replace(check.clone()).filter(|it| it.code == check.code);
        let is_news = before.is_none_or(|before| before.verdict != check.verdict);
        if is_news && is_failure(check.verdict) {
            self.round.failures += usize::from(!self.round.solved);
            check.mistake.iter().for_each(|mistake| self.note_mistake(&mistake.id, now));
        }
        if check.verdict == Verdict::Pass && (!self.round.solved || self.standing.is_none()) {
            let solve = match self.round.drill {
                Some(_) => self.drill_solve(Solve::Untimed),
                None if self.round.had_help() => Solve::Helped,
                None => Solve::Untimed,
            };
            self.standing = Some(Standing::after(self.standing, solve, now));
            (self.round.solved, self.round.drill) = (true, None);
        }
    }

    /// Many saves on the way to mending one mistake count once.
    fn note_mistake(&mut self, id: &str, now: u64) {
        let tally = self.mistakes.entry(id.into()).or_default();
        tally.last_at = now;
        if !self.round.mistakes.iter().any(|made| made == id) {
            self.round.mistakes.push(id.into());
            tally.count += 1;
        }
    }

    /// What a drill's pass is worth, given what it would be worth if it were clean.
    pub fn drill_solve(&self, if_clean: Solve) -> Solve {
        if self.round.had_help() {
            Solve::Helped
        } else if self.round.failures > 0 || self.is_above_target() {
            Solve::Flawed
        } else {
            if_clean
        }
    }

    /// Ends the coding at `seconds`. A pass moves the ladder as a drill's would.
    pub fn end_mock(&mut self, ending: Ending, seconds: u64, target_seconds: u64, now: u64) {
        let Some(mock) = self.mock_being_coded() else { return };
        (mock.ending, mock.is_over) = (Some(ending), ending != Ending::Passed);
        mock.clock.seconds = seconds.saturating_sub(mock.hint_seconds());
        let mock = mock.clone();
        for mistake in mock.submissions.iter().filter_map(|it| it.mistake.as_ref()) {
            self.note_mistake(&mistake.id, now);
        }
        if mock.passed() {
            let solve = match mock.is_clean() {
                true if mock.clock.edited_while_paused => Solve::Untimed,
                true => Solve::Timed { seconds, target_seconds },
                false if self.round.had_help() => Solve::Helped,
                false => Solve::Flawed,
            };
            self.standing = Some(Standing::after(self.standing, solve, now));
            self.round.solved = true;
        }
    }

    pub fn is_above_target(&self) -> bool {
        self.last_check.as_ref().is_some_and(|check| check.on_target == Some(false))
    }

    /// Whether the learner has had anything to do with it.
    pub fn is_met(&self) -> bool {
        *self != Self::default()
    }

    pub fn open_mock(&self) -> Option<&Mock> {
        self.mocks.last().filter(|mock| !mock.is_over)
    }

    pub fn mock_being_coded(&mut self) -> Option<&mut Mock> {
        self.mocks.last_mut().filter(|mock| mock.ending.is_none())
    }

    /// Adds what another checkout has recorded. Doing so again changes nothing.
    pub fn merge(&mut self, other: &Self) {
        let solved_at = |record: &Self| record.standing.map(|standing| standing.solved_at);
        let best = [self.standing, other.standing].map(|it| it?.best_seconds);
        if self.last_check.is_none() && self.standing.is_none() {
            (self.last_check, self.round) = (other.last_check.clone(), other.round.clone());
        }
        if solved_at(other) > solved_at(self) {
            self.standing = other.standing;
        }
        if let Some(standing) = &mut self.standing {
            standing.best_seconds = best.into_iter().flatten().min();
        }
        for (id, theirs) in &other.mistakes {
            let own = self.mistakes.entry(id.clone()).or_default();
            (own.count, own.last_at) =
                (own.count.max(theirs.count), own.last_at.max(theirs.last_at));
        }
        self.mocks.extend(other.mocks.iter().cloned());
        self.mocks.sort_by_key(|mock| (mock.started_at, !mock.is_over));
        self.mocks.dedup_by_key(|mock| mock.started_at);
        self.opened |= other.opened;
    }
}

impl Round {
    pub fn had_help(&self) -> bool {
        !self.hints.is_empty() || self.revealed || self.read_lesson
    }
}
