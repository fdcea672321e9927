//! How the learner stands in each pattern. A pattern is a track of the course.

use crate::course::{Course, Entry};
use crate::interview::Interview;
use crate::store::mock::Mock;

pub struct Pattern<'a> {
    pub name: &'a str,
    pub entries: Vec<&'a Entry<'a>>,
    /// Those that are over.
    pub mocks: Vec<&'a Mock>,
}

impl<'a> Pattern<'a> {
    /// In the order of the course.
    pub fn all(course: &'a Course) -> Vec<Self> {
        let taught: Vec<_> = course.0.iter().filter(|entry| !entry.exercise.is_mock()).collect();
        let tracks = taught.chunk_by(|a, b| a.exercise.about.track == b.exercise.about.track);
        let pattern = |track: &[&'a Entry]| Self {
            name: &track[0].exercise.about.track,
            entries: track.into(),
            mocks: Vec::new(),
        };
        let mut patterns: Vec<_> = tracks.map(pattern).collect();
        for entry in course.0.iter().filter(|entry| !entry.record.mocks.is_empty()) {
            if let Ok(interview) = Interview::read(entry.exercise)
                && let Some(pattern) = patterns.iter_mut().find(|it| it.name == interview.pattern)
            {
                pattern.mocks.extend(entry.record.mocks.iter().filter(|mock| mock.is_over));
            }
        }
        patterns
    }

    pub fn solved(&self) -> usize {
        self.entries.iter().filter(|entry| entry.record.standing.is_some()).count()
    }

    /// The best time and the target time, of each exercise that has a best.
    pub fn best_times(&self) -> Vec<(u64, u64)> {
        let times =
            |it: &&Entry| Some((it.record.standing?.best_seconds?, it.exercise.target_seconds()));
        self.entries.iter().filter_map(times).collect()
    }

    pub fn in_time(&self) -> usize {
        self.best_times().iter().filter(|(best, target)| best <= target).count()
    }

    /// Signs of trouble less signs of fluency, for each exercise begun. `None`, which is the
    /// lowest, where nothing was begun: a mock would be the wrong place to meet the pattern.
    pub fn weakness(&self) -> Option<i64> {
        let begun = self.entries.iter().filter(|entry| entry.record.is_met()).count();
        let is_shaky =
            |it: &Entry| it.record.is_met() && it.record.standing.is_none_or(|it| it.rung == 0);
        let trouble = |entry: &&Entry| entry.mistake_count() + usize::from(is_shaky(entry));
        let mock = |mock: &&Mock| match (mock.is_clean(), mock.passed()) {
            (true, _) => -200,
            (_, true) => -50,
            _ => 100,
        };
        let balance =
            self.entries.iter().map(trouble).sum::<usize>() as i64 - self.in_time() as i64;
        (begun > 0).then(|| 100 * balance / begun as i64 + self.mocks.iter().map(mock).sum::<i64>())
    }
}
