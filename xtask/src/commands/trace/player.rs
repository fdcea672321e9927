//! Plays a trace on the terminal's second screen, and traces the code again when it is saved.

use std::time::Duration;

use anyhow::{Result, anyhow};
use console::style;
use kata_draw::{Move, Playhead, Room, Stage};
use kata_report::words::inert;

use super::session::{Session, Setting};
use crate::grading::{Observer, Snapshot};
use crate::terminal::{self, Key, Screen};

const KEYS: &str = "←→ step  ↑↓ turn  Tab variable  n p its changes  r reference  ? keys  q quit";
const HELP: &str = "Keys

  ← →          the previous or next step
  ↑ ↓          the previous or next turn of the outer loop
  Tab          follow the next variable, and draw it if it fits the picture
  p n          the previous or next change of that variable
  PgUp PgDn    a twentieth of the run back or forward
  Home End     the first or last step
  f            the step where the trace opened
  Space        play or pause
  r            the reference on the same input, or back to yours
  s            show the reference's source
  q            quit

A step is one statement, condition, turn of a loop or call. The variables are
as it left them, and * marks those that it set. Saving traces your code again.";
const NOT_COMPILING: &str = "your code does not compile, so there is nothing new to trace";
const POLL_TIME: Duration = Duration::from_millis(50);
/// How long a whole trace plays for, unless its steps would then be too slow.
const PLAY_TIME: Duration = Duration::from_secs(12);
const LONGEST_STEP: Duration = Duration::from_millis(400);
const MOST_TICKS: u64 = 240;

/// What ends the showing of one run.
enum Change {
    Quit,
    Resize,
    Switch,
    Reveal,
    Save(String),
}

/// Starts a session behind the second screen, and plays it.
pub fn open(setting: Setting) -> Result<()> {
    let screen = Screen::enter()?;
    let started =
        setting.start(Observer::new(&|progress| tell(&screen, &format!("{progress}…"))))?;
    play(&mut started.map_err(|_| anyhow!(NOT_COMPILING))?)
}

pub fn play(session: &mut Session) -> Result<()> {
    let screen = &Screen::enter()?;
    let show_progress = |progress| tell(screen, &format!("{progress}…"));
    let observer = Observer::new(&show_progress);
    let opening = |session: &Session| Playhead::new(&session.story().run.replay);
    let (mut playhead, mut other, mut message) = (opening(session), None, None);
    loop {
        let done = match show(screen, session, &mut playhead, message.take()) {
            Change::Quit => return Ok(()),
            Change::Resize => Ok(()),
            Change::Switch => session.switch(observer).map(|()| {
                let next = other.take().unwrap_or_else(|| opening(session));
                other = Some(std::mem::replace(&mut playhead, next));
            }),
            Change::Reveal => session.reveal_source(observer),
            Change::Save(key) => {
                session.key = key;
                session.setting.start(observer).and_then(|started| {
                    *session = started.map_err(|_| anyhow!(NOT_COMPILING))?;
                    (playhead, other) = (opening(session), None);
                    Ok(())
                })
            }
        };
        message = done.err().map(|error| inert(&format!("{error:#}")).replace('\n', " "));
    }
}

/// Says something on the last line.
fn tell(screen: &Screen, text: &str) {
    screen.draw_from(terminal::size().0.saturating_sub(1), &[text.into()]);
}

fn show(
    screen: &Screen,
    session: &Session,
    playhead: &mut Playhead,
    mut message: Option<String>,
) -> Change {
    let (story, (rows, width)) = (session.story(), terminal::size());
    let (replay, height) = (&story.run.replay, rows.saturating_sub(1));
    let (stage, steps) = (Stage::new(story, Room { width, height }), replay.steps.len());
    let length = replay.steps[steps - 1].number;
    let Setting { exercise, code, .. } = session.setting;
    // A reference that is traced again may take other steps.
    playhead.go(replay, Move::By(0));
    let (mut is_playing, mut shows_help, mut is_stale) = (false, false, true);
    loop {
        // Keys that came while a step was drawn are taken together, so a held key never lags.
        let mut key = terminal::next_key(Duration::ZERO);
        if key.is_none() && std::mem::take(&mut is_stale) {
            let help = || HELP.lines().map(String::from).collect();
            let mut lines = if shows_help { help() } else { stage.lines(playhead) };
            lines.resize(height, String::new());
            lines.push(
                message.take().map_or(style(KEYS.into()).dim(), |it| style(it).red()).to_string(),
            );
            screen.draw(&lines);
        }
        let tick = LONGEST_STEP.min(PLAY_TIME / length.min(MOST_TICKS) as u32);
        key = key.or_else(|| terminal::next_key(if is_playing { tick } else { POLL_TIME }));
        is_stale |= key.is_some() || is_playing;
        let was_helping = shows_help;
        shows_help &= key.is_none();
        match key {
            None if is_playing => {
                playhead.go(replay, Move::By(length.div_ceil(MOST_TICKS) as i64));
                is_playing = playhead.step + 1 < steps;
            }
            None => match Snapshot::take(exercise, code) {
                Ok(saved) if saved.key != session.key => return Change::Save(saved.key),
                _ => {}
            },
            Some(Key::Interrupt) => return Change::Quit,
            Some(Key::Redraw) => return Change::Resize,
            Some(_) if was_helping => {}
            Some(Key::Char('q') | Key::Escape) => return Change::Quit,
            Some(Key::Char('r')) => return Change::Switch,
            Some(Key::Char('s')) => return Change::Reveal,
            Some(Key::Char('?')) => (shows_help, is_playing) = (true, false),
            Some(Key::Char(' ')) => {
                is_playing = !is_playing;
                if is_playing && playhead.step + 1 == steps {
                    playhead.go(replay, Move::Start);
                }
            }
            Some(key) => {
                is_playing = false;
                playhead.go(replay, move_of(key, length));
            }
        }
    }
}

fn move_of(key: Key, length: u64) -> Move {
    let leap = length.div_ceil(20) as i64;
    match key {
        Key::Right | Key::Enter | Key::Char('l') => Move::By(1),
        Key::Left | Key::Char('h') => Move::By(-1),
        Key::Down | Key::Char('j') => Move::NextTurn,
        Key::Up | Key::Char('k') => Move::PreviousTurn,
        Key::PageDown => Move::By(leap),
        Key::PageUp => Move::By(-leap),
        Key::Char('n') => Move::NextChange,
        Key::Char('p') => Move::PreviousChange,
        Key::Tab => Move::NextVariable,
        Key::Home | Key::Char('g') => Move::Start,
        Key::End | Key::Char('G') => Move::End,
        Key::Char('f') => Move::Focus,
        _ => Move::By(0),
    }
}
