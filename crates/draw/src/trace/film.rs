//! A trace as frames of text. Frame `n` shows the first `n` steps, and the last shows the answers.

use kata_report::words::number;
use kata_report::{Marks, Space, Step};

use super::Story;
use super::layers::Layers;
use super::map::Map;
use crate::canvas::{Canvas, Ink, Room};
use crate::drawing::Drawing;
use crate::overlay::{Overlay, Visit, marks_key, one_line};
use crate::picture;

const GAP: usize = 4;
const KEY_LINES: usize = 2;
/// No terminal has room to show more spots than this one by one.
const MOST_SHOWN_SINGLY: usize = 20_000;

pub struct Film<'a> {
    story: &'a Story<'a>,
    steps: Vec<Vec<Step>>,
    stage: Stage<'a>,
    panel_width: usize,
    width: usize,
}

enum Stage<'a> {
    Whole(Box<dyn Drawing + 'a>),
    Map(Map),
    Layers(Layers),
}

impl<'a> Film<'a> {
    pub fn new(story: &'a Story<'a>, room: Room) -> Self {
        let steps: Vec<_> = story.sides.iter().map(|side| side.search.steps.to_vec()).collect();
        let panel_width = (room.width + GAP) / steps.len() - GAP;
        // A title, a status, and for a graph its latest steps and their layers.
        let text_lines = KEY_LINES + if story.is_grid() { 3 } else { 6 };
        let panel =
            Room { width: panel_width, height: room.height.saturating_sub(text_lines).max(3) };
        let scene = &story.trace.scene;
        let whole = (scene.space.size() <= MOST_SHOWN_SINGLY && !story.trace.omits_edges)
            .then(|| picture::fit(scene, &overlays(story, &steps, usize::MAX), panel))
            .filter(|drawing| drawing.is_whole() || !(story.has_steps() || story.is_grid()));
        let stage = match (whole, &scene.space) {
            (Some(drawing), _) => Stage::Whole(drawing),
            (None, Space::Grid { width, cells, .. }) => {
                Stage::Map(Map::new(story, *width, cells.as_bytes(), &steps, panel))
            }
            (None, _) => Stage::Layers(Layers::new(story, &steps, panel)),
        };
        Self { story, steps, stage, panel_width, width: room.width }
    }

    pub fn last_frame(&self) -> usize {
        longest(&self.steps) + 1
    }

    /// The last frame, with what was observed of each search beneath it.
    pub fn still(&self) -> Vec<String> {
        self.compose(self.last_frame(), &|side| {
            paragraph(&self.story.observed(side).join(" "), self.panel_width)
        })
    }

    pub fn frame(&self, frame: usize) -> Vec<String> {
        self.compose(frame, &|side| {
            let mut canvas = Canvas::default();
            canvas.write(0, 0, &self.status(side, frame), Ink::Plain);
            canvas
        })
    }

    fn compose(&self, frame: usize, caption: &dyn Fn(usize) -> Canvas) -> Vec<String> {
        let sides = 0..self.steps.len();
        let (pictures, mut key): (Vec<_>, _) = match &self.stage {
            Stage::Whole(drawing) => {
                let now = overlays(self.story, &self.steps, frame);
                let key = drawing.key(&overlays(self.story, &self.steps, usize::MAX));
                (now.iter().map(|overlay| drawing.draw(overlay)).collect(), key)
            }
            Stage::Map(map) => {
                let marks: Vec<_> = sides.clone().map(|side| self.story.marks(side)).collect();
                let key = map.key().into_iter().chain(marks_key(&marks));
                (sides.map(|side| map.draw(side, frame)).collect(), key.collect())
            }
            Stage::Layers(layers) => {
                (sides.map(|side| layers.draw(side, frame)).collect(), layers.key())
            }
        };
        key.splice(0..0, self.steps_key());

        let mut canvas = Canvas::default();
        for (side, picture) in pictures.iter().enumerate() {
            let mut panel = Canvas::default();
            panel.write(0, 0, self.story.sides[side].title, Ink::Strong);
            panel.paste(0, 1, picture);
            if !self.story.is_grid() && !self.steps[side].is_empty() {
                panel.paste(0, panel.height() + 1, &self.latest_steps(side, frame));
            }
            panel.paste(
                0,
                panel.height() + usize::from(self.steps[side].is_empty()),
                &caption(side),
            );
            panel.clip(self.panel_width);
            canvas.paste(side * (self.panel_width + GAP), 0, &panel);
        }
        let room = Room { width: self.width, height: KEY_LINES };
        canvas.flow(canvas.height() + 1, &key, 3, Ink::Faint, room);
        if let Some(reason) = self.story.unwatchable() {
            canvas.paste(0, canvas.height() + 1, &paragraph(reason, self.width));
        }
        canvas.lines(self.width)
    }

    fn steps_key(&self) -> Vec<String> {
        let sides = &self.story.sides;
        let repeats = sides.iter().any(|side| side.search.repeated > 0);
        let is_whole = matches!(self.stage, Stage::Whole(_));
        let numbers_answer = (0..sides.len()).any(|side| self.story.numbers_answer(side));
        let (is_grid, has_steps) = (self.story.is_grid(), self.story.has_steps());
        let wave = match (self.story.is_lettered, is_whole) {
            (true, true) => "⁰–⁹ looked at",
            (true, false) => "0–9 looked at",
            (false, _) => "0–9 reached",
        };
        let entries = [
            (is_grid && has_steps, format!("{wave}, early to late")),
            (is_grid && repeats, format!("+ asked more than {} times", self.story.usual_reads)),
            (!is_grid && is_whole && has_steps, "¹ ² order of reading".into()),
            (
                is_whole && numbers_answer && has_steps,
                "(where no search shows, place in the answer)".into(),
            ),
            (is_whole && numbers_answer && !has_steps, "¹ ² place in the answer".into()),
            (!is_grid && repeats, "+ came back to it".into()),
            (!is_grid && has_steps, "layer: edges from the start".into()),
        ];
        entries.into_iter().filter(|entry| entry.0).map(|entry| entry.1).collect()
    }

    /// As many steps as fit, each above its node's layer. The last frame shows the first ones.
    fn latest_steps(&self, side: usize, frame: usize) -> Canvas {
        const LABEL_WIDTH: usize = 6;
        let taken = &self.steps[side][..frame.min(self.steps[side].len())];
        let column = |step: &Step| {
            let name = self.story.name(step.spot) + if step.times > 1 { "+" } else { "" };
            let layer = self.story.trace.layers[step.spot as usize];
            let layer = layer.map_or("–".into(), |layer| layer.to_string());
            (name.chars().count().max(layer.chars().count()) + 1, name, layer)
        };
        let mut free = self.panel_width.saturating_sub(LABEL_WIDTH + 1);
        let fits =
            |column: &(usize, _, _)| free.checked_sub(column.0).map(|rest| free = rest).is_some();
        let is_over = frame > taken.len();
        let mut columns: Vec<_> = match is_over {
            true => taken.iter().map(column).take_while(fits).collect(),
            false => taken.iter().rev().map(column).take_while(fits).collect(),
        };
        if columns.len() < taken.len() {
            columns.push((1, "…".into(), String::new()));
        }
        if !is_over {
            columns.reverse();
        }

        let mut canvas = Canvas::default();
        canvas.write(0, 0, "read", Ink::Faint);
        canvas.write(0, 1, "layer", Ink::Faint);
        columns.iter().fold(LABEL_WIDTH, |x, (width, name, layer)| {
            canvas.write(x, 0, name, Ink::Strong);
            canvas.write(x, 1, layer, Ink::Plain);
            x + width
        });
        canvas
    }

    fn status(&self, side: usize, frame: usize) -> String {
        let steps = &self.steps[side];
        if steps.is_empty() && frame < self.last_frame() {
            return "No search to watch".into();
        }
        let Some(index) = frame.checked_sub(1) else { return "Not begun".into() };
        let Some(&Step { spot, times }) = steps.get(index) else {
            return one_line(&self.story.ending(side));
        };
        let (name, times_text) = (self.story.name(spot), number(times.into()));
        match (self.story.is_grid(), times) {
            (true, 1) if self.story.is_lettered => format!("Looks at {name}"),
            (true, 1) => format!("Reaches {name}"),
            (true, _) => format!("Asks about {name} again (×{times_text})"),
            (false, 1) => format!("Reads the list of {name}"),
            (false, _) => format!("Comes back to {name} (×{times_text})"),
        }
    }
}

fn paragraph(text: &str, width: usize) -> Canvas {
    let mut canvas = Canvas::default();
    let words: Vec<_> = text.split_whitespace().map(String::from).collect();
    canvas.flow(0, &words, 1, Ink::Plain, Room { width, height: 20 });
    canvas
}

fn longest(steps: &[Vec<Step>]) -> usize {
    steps.iter().map(Vec::len).max().unwrap_or(0)
}

/// The tenth of the trace that the step at `index` falls in. With few steps, each has its own.
pub(super) fn tenth(index: usize, steps: &[Vec<Step>]) -> usize {
    index * 10 / longest(steps).max(10)
}

fn overlays<'a>(story: &'a Story, steps: &[Vec<Step>], frame: usize) -> Vec<Overlay<'a>> {
    let overlay = |(side, own): (usize, &Vec<Step>)| {
        let is_over = frame > if own.is_empty() { longest(steps) } else { own.len() };
        let marks: &Marks = if is_over { story.marks(side) } else { &story.no_marks };
        let mut overlay = Overlay::new(&story.trace.scene, marks);
        let in_answer = marks.order.iter().filter(|_| story.numbers_answer(side));
        let in_answer = in_answer.map(|&spot| Step { spot, times: 1 });
        for (index, step) in own.iter().copied().take(frame).chain(in_answer).enumerate() {
            let ordinal = 1 + if own.is_empty() { index } else { overlay.visits.len() };
            let first = Visit { ordinal, tenth: tenth(index, steps).min(9), times: 1 };
            overlay.visits.entry(step.spot).or_insert(first).times = step.times;
            overlay.front = (!is_over).then_some(step.spot);
        }
        overlay
    };
    steps.iter().enumerate().map(overlay).collect()
}
