//! Notices saves by looking, since editors save by rename and some drives send no events.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime};

use anyhow::Result;

use crate::grading::{Code, Snapshot};
use crate::workspace::Exercise;

/// How often the current code is read, since a copy can keep a file's size and time, and how often
/// the other solutions' sizes and times are looked at.
const LOOK_AROUND_EVERY: Duration = Duration::from_millis(400);
/// An editor that truncates and then writes, or removes and then renames, is done within this.
const MID_SAVE: Duration = Duration::from_millis(500);

pub struct Saves<'a> {
    /// The current exercise's code, as last saved.
    pub code: Result<Snapshot>,
    current: Followed<'a>,
    followed: Vec<Followed<'a>>,
    looked_around: Instant,
    blank_since: Option<Instant>,
}

struct Followed<'a> {
    exercise: &'a Exercise,
    path: PathBuf,
    stamp: Option<(SystemTime, u64)>,
}

impl<'a> Followed<'a> {
    fn new(exercise: &'a Exercise) -> Self {
        let file = Self { exercise, path: exercise.solution_path(), stamp: None };
        Self { stamp: file.stamp_now(), ..file }
    }

    fn stamp_now(&self) -> Option<(SystemTime, u64)> {
        let file = fs::metadata(&self.path).ok()?;
        Some((file.modified().ok()?, file.len()))
    }
}

impl<'a> Saves<'a> {
    pub fn new(current: &'a Exercise, followed: &[&'a Exercise]) -> Self {
        Self {
            current: Followed::new(current),
            code: Snapshot::take(current, Code::Solution),
            followed: followed.iter().copied().map(Followed::new).collect(),
            looked_around: Instant::now(),
            blank_since: None,
        }
    }

    pub fn exercise(&self) -> &'a Exercise {
        self.current.exercise
    }

    /// Of the current code, or empty where it cannot be read.
    pub fn key(&self) -> &str {
        key_of(&self.code)
    }

    /// Reads `exercise` afresh, and makes it the current one.
    pub fn turn_to(&mut self, exercise: &'a Exercise) {
        self.accept(Followed::new(exercise), Snapshot::take(exercise, Code::Solution));
    }

    /// After a save, turns to its exercise and returns whether that changed the current code.
    /// Cheap enough to call a hundred times a second.
    pub fn poll(&mut self) -> Option<bool> {
        let looks_around = self.looked_around.elapsed() >= LOOK_AROUND_EVERY;
        if !looks_around && self.current.stamp_now() == self.current.stamp {
            return None;
        }
        let is_change = self.look_at_current();
        if !looks_around {
            return is_change;
        }
        self.looked_around = Instant::now();
        match self.first_other_saved() {
            // Of several saves at once, as after "save all", a change to the current one counts.
            Some((file, code)) if is_change != Some(true) => {
                self.accept(file, code);
                Some(true)
            }
            _ => is_change,
        }
    }

    fn look_at_current(&mut self) -> Option<bool> {
        let file = Followed::new(self.exercise());
        let code = Snapshot::take(file.exercise, Code::Solution);
        let is_change = key_of(&code) != self.key();
        if !is_change && file.stamp == self.current.stamp {
            self.blank_since = None;
            return None;
        }
        let may_fill = is_blank(&code)
            && self.blank_since.get_or_insert_with(Instant::now).elapsed() < MID_SAVE;
        if may_fill || file.stamp_now() != file.stamp {
            return None;
        }
        self.accept(file, code);
        Some(is_change)
    }

    fn first_other_saved(&mut self) -> Option<(Followed<'a>, Result<Snapshot>)> {
        let mut first = None;
        for file in &mut self.followed {
            let stamp = file.stamp_now();
            let is_saved = std::mem::replace(&mut file.stamp, stamp) != stamp;
            if is_saved && first.is_none() && file.path != self.current.path {
                let code = Snapshot::take(file.exercise, Code::Solution);
                // Another exercise's reset is no sign that the learner has turned to it.
                let is_reset = code.as_ref().is_ok_and(|code| code.is_stub(file.exercise));
                first = (!is_reset && !is_blank(&code))
                    .then(|| (Followed { path: file.path.clone(), ..*file }, code));
            }
        }
        first
    }

    fn accept(&mut self, file: Followed<'a>, code: Result<Snapshot>) {
        let same = self.followed.iter_mut().filter(|other| other.path == file.path);
        same.for_each(|same| same.stamp = file.stamp);
        (self.current, self.code, self.blank_since) = (file, code, None);
    }
}

fn key_of(code: &Result<Snapshot>) -> &str {
    code.as_ref().map_or("", |code| &code.key)
}

fn is_blank(code: &Result<Snapshot>) -> bool {
    code.as_ref().ok().and_then(Snapshot::source).is_none_or(<[u8]>::is_empty)
}
