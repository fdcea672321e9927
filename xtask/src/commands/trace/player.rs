//! Plays a trace in the terminal.

use std::time::Duration;

use anyhow::Result;
use console::style;
use kata_draw::{Film, Room, Story};
use kata_report::words::number;

use crate::terminal::{self, Key, Screen};

const KEYS: &str = "q quit  space play  ← → step  ↑ ↓ jump  Home End";
/// How long a whole trace plays for, unless its steps would then be too slow.
const PLAY_TIME: Duration = Duration::from_secs(8);
const LONGEST_STEP: Duration = Duration::from_millis(600);
const MOST_TICKS: usize = 160;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Playhead {
    frame: usize,
    last: usize,
    is_playing: bool,
}

impl Playhead {
    fn tick_time(self) -> Duration {
        LONGEST_STEP.min(PLAY_TIME / self.last.min(MOST_TICKS) as u32)
    }

    fn tick(self) -> Self {
        let frame = (self.frame + self.last.div_ceil(MOST_TICKS)).min(self.last);
        Self { frame, is_playing: frame < self.last, ..self }
    }

    /// `None` for a key that leaves.
    fn press(self, key: Key) -> Option<Self> {
        let jump = self.last.div_ceil(10);
        let frame = match key {
            Key::Char('q' | 'Q') | Key::Escape | Key::Interrupt => return None,
            Key::Char(' ') | Key::Enter => {
                let frame = if self.frame == self.last { 0 } else { self.frame };
                return Some(Self { frame, is_playing: !self.is_playing, ..self });
            }
            Key::Right | Key::Char('l') => self.frame + 1,
            Key::Left | Key::Char('h') => self.frame.saturating_sub(1),
            Key::Up | Key::Char('k') => self.frame + jump,
            Key::Down | Key::Char('j') => self.frame.saturating_sub(jump),
            Key::Home | Key::Char('g') => 0,
            Key::End | Key::Char('G') => self.last,
            _ => return Some(self),
        };
        Some(Self { frame: frame.min(self.last), is_playing: false, ..self })
    }

    fn line(self) -> String {
        let steps = number(self.last as u64 - 1);
        let place = match self.frame {
            frame if frame == self.last => "the end".into(),
            frame => format!("step {} of {steps}", number(frame as u64)),
        };
        let sign = if self.is_playing { '▶' } else { '‖' };
        let width = "step  of ".len() + 2 * steps.len();
        format!("{}  {}", style(format!("{sign} {place:width$}")).bold(), style(KEYS).dim())
    }
}

/// Leaves a line for the keys.
fn room() -> Room {
    let (rows, columns) = terminal::size();
    Room { width: columns.max(20) - 1, height: rows.max(3) - 1 }
}

pub fn play(story: &Story) -> Result<()> {
    let screen = Screen::enter()?;
    let mut film = Film::new(story, room());
    let mut playhead = Playhead { frame: 0, last: film.last_frame(), is_playing: true };
    loop {
        let mut lines = film.frame(playhead.frame);
        lines.truncate(room().height);
        lines.push(playhead.line());
        screen.draw(&lines);
        match terminal::next_key(playhead.tick_time()) {
            Some(Key::Redraw) => film = Film::new(story, room()),
            Some(key) => match playhead.press(key) {
                Some(next) => playhead = next,
                None => return Ok(()),
            },
            None if playhead.is_playing => playhead = playhead.tick(),
            None => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: Playhead = Playhead { frame: 0, last: 1000, is_playing: true };

    fn after(keys: &[Key]) -> Option<(usize, bool)> {
        let playhead = keys.iter().try_fold(START, |playhead, &key| playhead.press(key))?;
        Some((playhead.frame, playhead.is_playing))
    }

    #[test]
    fn stepping_pauses_and_stays_within_the_trace() {
        assert_eq!(after(&[Key::Left, Key::Right, Key::Up]), Some((101, false)));
        assert_eq!(after(&[Key::End, Key::Right, Key::Up]), Some((1000, false)));
    }

    #[test]
    fn space_at_the_end_plays_from_the_start() {
        assert_eq!(after(&[Key::End, Key::Char(' ')]), Some((0, true)));
    }

    #[test]
    fn playing_stops_on_the_last_frame() {
        let end = (0..MOST_TICKS).fold(START, |playhead, _| playhead.tick());
        assert_eq!(end, Playhead { frame: 1000, last: 1000, is_playing: false });
    }

    #[test]
    fn control_c_leaves() {
        assert_eq!(after(&[Key::Interrupt]), None);
    }
}
