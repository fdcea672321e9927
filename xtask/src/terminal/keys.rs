//! The keys that the commands know.

use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Char(char),
    Enter,
    Escape,
    Tab,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    /// Ctrl-C, Ctrl-D, or a terminal that has gone.
    Interrupt,
    /// Ctrl-L. Also sent when the window changes size, and on the return from Ctrl-Z.
    Redraw,
}

/// Waits for a key, for `timeout` at most. It may give up sooner.
pub fn next_key(timeout: Duration) -> Option<Key> {
    match event::poll(timeout).and_then(|is_ready| is_ready.then(event::read).transpose()) {
        Ok(event) => key_of(event?),
        Err(_) => Some(Key::Interrupt),
    }
}

fn key_of(event: Event) -> Option<Key> {
    if let Event::Resize(..) = event {
        return Some(Key::Redraw);
    }
    let press = event.as_key_press_event()?;
    Some(match (press.modifiers - KeyModifiers::SHIFT, press.code) {
        (KeyModifiers::CONTROL, KeyCode::Char('c' | 'd')) => Key::Interrupt,
        (KeyModifiers::CONTROL, KeyCode::Char('l')) => Key::Redraw,
        #[cfg(unix)]
        (KeyModifiers::CONTROL, KeyCode::Char('z')) => {
            let _ = signal_hook::low_level::raise(signal_hook::consts::SIGTSTP);
            return None;
        }
        (KeyModifiers::NONE, KeyCode::Char(letter)) => Key::Char(letter),
        (_, KeyCode::Enter) => Key::Enter,
        (_, KeyCode::Esc) => Key::Escape,
        (_, KeyCode::Tab) => Key::Tab,
        (_, KeyCode::Up) => Key::Up,
        (_, KeyCode::Down) => Key::Down,
        (_, KeyCode::Left) => Key::Left,
        (_, KeyCode::Right) => Key::Right,
        (_, KeyCode::Home) => Key::Home,
        (_, KeyCode::End) => Key::End,
        (_, KeyCode::PageUp) => Key::PageUp,
        (_, KeyCode::PageDown) => Key::PageDown,
        _ => return None,
    })
}
