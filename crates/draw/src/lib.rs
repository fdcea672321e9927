//! Draws inputs, answers and traces.

mod canvas;
mod drawing;
mod graph;
mod grid;
mod overlay;
mod picture;
mod trace;
mod tree;

use kata_report::{Marks, Scene, ShownAnswer, Trial};

pub use canvas::Room;
use canvas::{Canvas, Ink};
use overlay::Overlay;
pub use trace::{Move, Playhead, Run, Stage, Story, page};

/// With the rest of a report, this many lines fill a screen.
const REPORT_LINES: usize = 10;

/// A scene and its marks, without colour.
pub fn plain(scene: &Scene, marks: &Marks) -> String {
    let lines = marked(scene, &[("", marks)], Room { width: 76, height: 24 });
    console::strip_ansi_codes(&lines.join("\n")).into_owned()
}

/// A trial's input with its answers on it, in at most ten lines of at most `width` columns.
pub fn trial(trial: &Trial, width: usize) -> Vec<String> {
    let room = Room { width, height: REPORT_LINES };
    let no_marks = Marks::default();
    if let Some(scene) = trial.miniature.as_ref().and_then(|small| small.scene.as_ref()) {
        return marked(scene, &[("", &no_marks)], room);
    }
    let Some(scene) = &trial.input.scene else { return Vec::new() };
    let [yours, right] = [&trial.answer, &trial.right_answer]
        .map(|answer| answer.as_ref().map(|answer: &ShownAnswer| &answer.marks));
    match (yours, right) {
        (Some(yours), Some(right)) if yours.path != right.path || yours.groups != right.groups => {
            marked(scene, &[("Yours", yours), ("Right", right)], room)
        }
        (None, Some(right)) if !right.path.is_empty() => marked(scene, &[("Right", right)], room),
        _ => marked(scene, &[("", yours.unwrap_or(&no_marks))], room),
    }
}

/// One panel for each titled answer, or for the first alone if they do not fit, and then a key.
fn marked(scene: &Scene, answers: &[(&str, &Marks)], room: Room) -> Vec<String> {
    const GAP: usize = 5;
    let overlays: Vec<_> = answers.iter().map(|(_, marks)| Overlay::new(scene, marks)).collect();
    let title_lines = usize::from(!answers[0].0.is_empty());
    let panel_room = Room {
        width: room.width.saturating_sub(GAP * (answers.len() - 1)) / answers.len(),
        height: room.height - title_lines - 1,
    };
    let picture = picture::fit(scene, &overlays, panel_room);
    if answers.len() > 1 && !picture.is_whole() {
        let alone = picture::fit(scene, &overlays[..1], Room { width: room.width, ..panel_room });
        if alone.is_whole() {
            return marked(scene, &answers[..1], room);
        }
    }

    let mut canvas = Canvas::default();
    for ((title, _), overlay) in answers.iter().zip(&overlays) {
        let left = if canvas.width() == 0 { 0 } else { canvas.width() + GAP };
        canvas.write(left, 0, title, Ink::Strong);
        canvas.paste(left, title_lines, &picture.draw(overlay));
    }
    let key = picture.key(&overlays);
    let (left, top) = (canvas.width() + GAP, canvas.height());
    let widest = key.iter().map(|entry| entry.chars().count()).max().unwrap_or(0);
    if left + widest <= room.width && key.len() + title_lines <= top {
        for (row, entry) in key.iter().enumerate() {
            canvas.write(left, title_lines + row, entry, Ink::Faint);
        }
    } else {
        canvas.flow(
            top,
            &key,
            3,
            Ink::Faint,
            Room { height: room.height.saturating_sub(top), ..room },
        );
    }
    canvas.lines(room.width)
}
