//! The clock of a drill or a mock, which can be paused.

use std::time::Instant;

use serde::{Deserialize, Serialize};

/// How much of the clock a kill can lose, in seconds.
const NOTE_EVERY: u64 = 5;

/// As it is recorded.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    pub seconds: u64,
    /// The key of the code at that reading, or empty where that is not known.
    pub code: String,
    /// Whether the code has changed while the clock stood still.
    pub edited_while_paused: bool,
}

pub struct RunningClock {
    /// As it stood at `resumed`.
    paused: Clock,
    resumed: Instant,
    noted: Clock,
}

impl RunningClock {
    /// `code` is the key of the code now.
    pub fn resume(mut paused: Clock, code: &str) -> Self {
        paused.edited_while_paused |= !paused.code.is_empty() && paused.code != code;
        Self { noted: paused.clone(), paused, resumed: Instant::now() }
    }

    pub fn seconds(&self) -> u64 {
        self.paused.seconds.saturating_add(self.resumed.elapsed().as_secs())
    }

    pub fn reading(&self, code: &str) -> Clock {
        Clock { seconds: self.seconds(), code: code.into(), ..self.paused.clone() }
    }

    /// Whether it is time to record a reading. With new code it always is, so that an edit during
    /// a pause can be told.
    pub fn is_reading_due(&mut self, code: &str) -> bool {
        let is_due = self.noted.code != code || self.seconds() - self.noted.seconds >= NOTE_EVERY;
        if is_due {
            self.noted = self.reading(code);
        }
        is_due
    }
}
