//! The parts of the screen that are text: the source, the variables and the calls.

use console::truncate_str;
use kata_report::words::{inert, number};
use kata_report::{Replay, Step, Value};

use super::playhead::Playhead;
use crate::canvas::{Canvas, Ink, Room};

const LONGEST_NAME: usize = 14;
const MOST_WRAPPED_LINES: usize = 3;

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
    let digits = lines.len().to_string().len();
    let (now, width) = (step.line.clamp(1, lines.len()) - 1, room.width - digits - 3);
    // What led here is above, so more of that shows.
    let below = if step.outcome.starts_with("returns") { 1 } else { room.height / 4 };
    let end = (now + 1 + below).max(room.height).min(lines.len());
    let shown = end.saturating_sub(room.height)..end;
    let is_tight = lines[shown.clone()].iter().any(|line| line.chars().count() > width);
    let indents = lines[shown.clone()].iter().filter_map(|line| line.find(|it| it != ' '));
    let spare = indents.min().filter(|_| is_tight).unwrap_or(0);
    let letters = |line: usize, ink| lines[line].chars().skip(spare).map(move |it| (it, ink));

    // The step's own line is wrapped, at the cost of the first ones.
    let outcome =
        if step.outcome.is_empty() { String::new() } else { format!("  ◂ {}", step.outcome) };
    let outcome = truncate_str(&outcome, width * 2 / 3, "…");
    let own: Vec<_> =
        letters(now, Ink::Strong).chain(outcome.chars().map(|it| (it, Ink::Group(1)))).collect();
    let own = own.chunks(width).take(MOST_WRAPPED_LINES);
    let skipped = (shown.len() + own.len()).saturating_sub(1 + room.height).min(now - shown.start);
    for line in shown.skip(skipped) {
        let (sign, ink) = if line == now { ('▶', Ink::Front) } else { (' ', Ink::Faint) };
        let top = canvas.height();
        let left = 1 + canvas.write(0, top, &format!("{sign}{:digits$} ", line + 1), ink);
        let plain: Vec<_> = letters(line, Ink::Plain).collect();
        let rows: Vec<_> = if line == now { own.clone().collect() } else { vec![&plain] };
        for (y, row) in (top..room.height).zip(rows) {
            (left..).zip(row).for_each(|(x, &(letter, ink))| canvas.put(x, y, letter, ink));
        }
        if canvas.height() >= room.height {
            break;
        }
    }
    canvas
}

/// Where there are too many, those stay that the step's line names, and then the latest to change.
pub fn variables(replay: &Replay, playhead: &Playhead, room: Room) -> Canvas {
    let step = &replay.steps[playhead.step];
    let mut shown = step.values.clone();
    let source =
        replay.files.get(step.file).and_then(|it| it.text.lines().nth(step.line.checked_sub(1)?));
    let words = || source.unwrap_or("").split(|it: char| !it.is_alphanumeric() && it != '_');
    shown.sort_by_key(|index| {
        let value = &replay.values[*index];
        let is_named = value.name.split('.').all(|part| words().any(|word| word == part));
        (playhead.follows(value), step.changed.contains(index), is_named, *index)
    });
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
        let name = truncate_str(&value.name, name_width, "…");
        canvas.write(1, y, &name, if playhead.follows(value) { Ink::Front } else { Ink::Strong });
        for (at, (letter, is_fresh)) in
            excerpt(value, is_changed, lines * width).into_iter().enumerate()
        {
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

/// At most `room` characters that take in the start of any change, each with whether it is new.
fn excerpt(value: &Value, is_changed: bool, room: usize) -> Vec<(char, bool)> {
    let letters = value.text.chars().enumerate();
    let mut letters: Vec<_> = letters.map(|(at, it)| (it, value.fresh.contains(&at))).collect();
    let skipped =
        value.fresh.start.saturating_sub(room / 2).min(letters.len().saturating_sub(room));
    if skipped > 0 && is_changed {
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
        if !text.is_empty() && longer.chars().count() + "1,000 more › ".len() > width {
            break;
        }
        (text, hidden) = (longer, call.depth.saturating_sub(1));
    }
    if hidden > 0 { format!("{} more › {text}", number(hidden as u64)) } else { text }
}
