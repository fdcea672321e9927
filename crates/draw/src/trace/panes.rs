//! The parts of the screen that are text: the source, the variables and the calls.

use kata_report::words::{inert, number};
use kata_report::{Replay, Step, Value};

use super::playhead::Playhead;
use crate::canvas::{Canvas, Ink, Room};

const LONGEST_NAME: usize = 14;

/// The lines around the step's, with what came of it.
pub fn source(replay: &Replay, step: &Step, room: Room) -> Canvas {
    let mut canvas = Canvas::default();
    let text = inert(replay.files.get(step.file).map_or("", |file| &file.text));
    let lines: Vec<_> = text.lines().collect();
    if lines.is_empty() {
        canvas.write(
            2,
            0,
            "The source is hidden until you pass. Press s to see it now.",
            Ink::Faint,
        );
        canvas.write(2, 1, &step.outcome, Ink::Group(1));
        return canvas;
    }
    // What led here is above, so more of that shows.
    let first = step.line.saturating_sub(1 + room.height * 2 / 3);
    let first = first.min(lines.len().saturating_sub(room.height));
    let digits = lines.len().to_string().len();
    let shown = || lines.iter().zip(1..).skip(first).take(room.height);
    let indent = |line: &str| line.find(|letter| letter != ' ');
    let longest = shown().map(|line| line.0.chars().count()).max().unwrap_or(0);
    let spare = shown().filter_map(|line| indent(line.0)).min().unwrap_or(0);
    let spare = if longest + digits + 3 > room.width { spare } else { 0 };
    for (y, (line, number)) in shown().enumerate() {
        let is_now = number == step.line;
        let (sign, ink) = if is_now { ('▶', Ink::Front) } else { (' ', Ink::Faint) };
        let x = canvas.write(0, y, &format!("{sign}{number:digits$} "), ink);
        let line = line.get(spare..).unwrap_or("");
        let x = canvas.write(x + 1, y, line, if is_now { Ink::Strong } else { Ink::Plain });
        if is_now && !step.outcome.is_empty() {
            let outcome = format!("  ◂ {}", step.outcome);
            let latest = room.width - outcome.chars().count().min(room.width / 3);
            canvas.write(x.min(latest), y, &outcome, Ink::Group(1));
        }
    }
    canvas
}

/// Where there are too many, those go first that have not changed for longest.
pub fn variables(replay: &Replay, playhead: &Playhead, room: Room) -> Canvas {
    let step = &replay.steps[playhead.step];
    let mut shown = step.values.clone();
    shown.sort_by_key(|it| (playhead.follows(&replay.values[*it]), step.changed.contains(it), *it));
    let hidden = if shown.len() > room.height { shown.len() + 1 - room.height } else { 0 };
    let shown = step.values.iter().filter(|value| shown[hidden..].contains(value));
    let names = shown.clone().map(|&value| replay.values[value].name.chars().count());
    let name_width = names.max().unwrap_or(0).min(LONGEST_NAME);
    let left = name_width + 3;
    let width = room.width.saturating_sub(left).max(4);
    let mut spare = room.height.saturating_sub(step.values.len());
    let (mut canvas, mut y) = (Canvas::default(), 0);
    // The latest to change gets the spare lines first.
    let mut lines = vec![1; step.values.len()];
    let mut order: Vec<_> = shown.clone().enumerate().collect();
    order.sort_by_key(|it| std::cmp::Reverse(it.1));
    for (at, &value) in order {
        let more =
            (replay.values[value].text.chars().count().saturating_sub(1) / width).min(spare).min(2);
        (lines[at], spare) = (1 + more, spare - more);
    }
    for (index, lines) in shown.zip(lines) {
        let (value, is_changed) = (&replay.values[*index], step.changed.contains(index));
        canvas.write(0, y, if is_changed { "*" } else { " " }, Ink::Path);
        let name = console::truncate_str(&value.name, name_width, "…");
        canvas.write(1, y, &name, if playhead.follows(value) { Ink::Front } else { Ink::Strong });
        for (at, (letter, is_fresh)) in excerpt(value, lines * width).into_iter().enumerate() {
            let ink = if is_changed && is_fresh { Ink::Path } else { Ink::Plain };
            canvas.put(left + at % width, y + at / width, letter, ink);
        }
        y += lines;
    }
    if hidden > 0 {
        canvas.write(1, y, &format!("and {hidden} more: Tab shows each"), Ink::Faint);
    }
    canvas
}

/// At most `room` characters that take in the start of what is new, each with whether it is.
fn excerpt(value: &Value, room: usize) -> Vec<(char, bool)> {
    let letters = value.text.chars().enumerate();
    let mut letters: Vec<_> = letters.map(|(at, it)| (it, value.fresh.contains(&at))).collect();
    let skipped =
        value.fresh.start.saturating_sub(room / 2).min(letters.len().saturating_sub(room));
    if skipped > 0 {
        letters.splice(..=skipped, [('…', false)]);
    }
    if letters.len() > room {
        letters.splice(room - 1.., [('…', false)]);
    }
    letters
}

/// The innermost calls that fit in `width`, the outermost first.
pub fn calls(replay: &Replay, step: &Step, width: usize) -> String {
    let calls =
        std::iter::successors(replay.calls.get(step.call), |it| replay.calls.get(it.caller?));
    let (mut text, mut hidden) = (String::new(), 0);
    for call in calls {
        let longer =
            if text.is_empty() { call.text.clone() } else { format!("{} › {text}", call.text) };
        if !text.is_empty() && longer.chars().count() + "1,000,000 more › ".len() > width {
            break;
        }
        (text, hidden) = (longer, call.depth.saturating_sub(1));
    }
    if hidden > 0 { format!("{} more › {text}", number(hidden as u64)) } else { text }
}
