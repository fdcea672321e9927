//! Lays a step out on a terminal's screen. No part moves from one step to the next.

use kata_report::Verdict;
use kata_report::words::number;

use super::panes;
use super::playhead::Playhead;
use super::sketch::Sketch;
use super::story::Story;
use crate::canvas::{Canvas, Ink, Room};

/// The title, the rule below the source, and the headline.
const FIXED_LINES: usize = 3;
const LEAST_SOURCE_LINES: usize = 5;
/// More variables than this show only beside a tall picture, or on a tall screen.
const USUAL_VARIABLES: usize = 6;
const LEAST_CALLS_WIDTH: usize = 48;
const LABEL_WIDTH: usize = 9;

pub struct Stage<'a> {
    story: Story<'a>,
    sketch: Sketch<'a>,
    explanation: Canvas,
    width: usize,
    source_lines: usize,
    /// The room for the variables. The picture is to their right.
    variables: Room,
}

impl<'a> Stage<'a> {
    pub fn new(story: Story<'a>, room: Room) -> Self {
        let (width, height) = (room.width.max(40), room.height.max(16) - FIXED_LINES);
        let replay = &story.run.replay;
        let explanation = explanation(&story, Room { width, height: height * 3 / 8 });
        let free = height - explanation.height();
        let most = (free - LEAST_SOURCE_LINES).min(free * 3 / 5);
        let sketch = Sketch::new(story, Room { width: width * 11 / 20, height: most });
        let pictures = [replay.focus, replay.steps.len() - 1];
        let pictures = pictures.map(|step| sketch.draw(&Playhead { step, variable: None }).0);
        let widest = pictures.iter().map(Canvas::width).max().unwrap_or(0).min(width * 11 / 20);
        let names = replay.steps.iter().map(|step| step.values.len()).max().unwrap_or(0);
        let longest = replay.files.iter().map(|file| file.text.lines().count()).max().unwrap_or(0);
        let lines =
            pictures[0].height().max(names.min(USUAL_VARIABLES.max(free / 2 - 1))).clamp(2, most);
        let source_lines = (free - lines).min(longest.max(2));
        let variables = Room {
            width: width - widest - 4,
            height: (free - source_lines).min(lines.max(names) + 2),
        };
        Self { story, sketch, explanation, width, source_lines, variables }
    }

    pub fn lines(&self, playhead: &Playhead) -> Vec<String> {
        let (replay, width) = (&self.story.run.replay, self.width);
        let step = &replay.steps[playhead.step];
        let mut canvas = self.title(step.number);
        canvas.paste(0, 1, &panes::source(replay, step, Room { width, height: self.source_lines }));

        let top = 1 + self.source_lines;
        let file = replay.files.get(step.file).filter(|_| replay.files.len() > 1);
        let file = file
            .map_or(String::new(), |it| format!("{}: ", it.name.rsplit('/').next().unwrap_or("")));
        let (picture, mut key) = self.sketch.draw(playhead);
        let room = width - 4 - file.chars().count().min(width / 2);
        let key_width = |key: &[String]| key.iter().map(|it| it.chars().count() + 3).sum::<usize>();
        let calls_width = room.saturating_sub(key_width(&key)).max(LEAST_CALLS_WIDTH);
        let calls = panes::calls(replay, step, calls_width);
        while key_width(&key) + calls.chars().count() > room && key.pop().is_some() {}
        self.rule(&mut canvas, top, &(file + &calls), Ink::Plain);
        if !key.is_empty() {
            canvas.write(
                width - key_width(&key),
                top,
                &format!(" {} ", key.join("   ")),
                Ink::Faint,
            );
        }
        canvas.paste(0, top + 1, &panes::variables(replay, playhead, self.variables));
        canvas.paste(self.variables.width + 2, top + 1, &picture);
        let top = top + self.variables.height;

        let focus = number(replay.steps[replay.focus].number);
        match playhead.step == replay.focus {
            true => self.rule(&mut canvas, top + 1, &replay.headline, Ink::Strong),
            false => {
                self.rule(&mut canvas, top + 1, &format!("f goes back to step {focus}"), Ink::Faint)
            }
        }
        canvas.paste(0, top + 2, &self.explanation);
        canvas.lines(width)
    }

    fn title(&self, now: u64) -> Canvas {
        let Story { exercise, run, .. } = self.story;
        let whose = if run.is_reference { " (the reference)" } else { "" };
        let (mut canvas, verdict) = (Canvas::default(), run.report.verdict);
        let last = run.replay.steps.last().map_or(1, |last| last.number);
        let place = format!("  step {} of {}", number(now), number(last));
        let (sign, ink) =
            if verdict == Verdict::Pass { ('✓', Ink::Group(2)) } else { ('✗', Ink::Path) };
        let x = canvas.write(0, 0, &format!("{sign} {exercise}{whose}: {}", verdict.name()), ink);
        let input = format!(" on {}", self.story.input());
        // Where the input came from gives way first.
        let is_tight = x + input.chars().count() + place.len() > self.width;
        let brief = input.rsplit_once(", ").filter(|_| is_tight).map_or(&*input, |it| it.0);
        canvas.write(x, 0, brief, Ink::Faint);
        canvas.clip(self.width - place.len());
        canvas.write(self.width - place.len(), 0, &place, Ink::Strong);
        canvas
    }

    fn rule(&self, canvas: &mut Canvas, y: usize, text: &str, ink: Ink) {
        canvas.write(0, y, &"─".repeat(self.width), Ink::Faint);
        canvas.write(1, y, &format!(" {} ", text.replace('\n', " ")), ink);
    }
}

/// Each row gets a line, and the earlier ones the lines that are left.
fn explanation(story: &Story, room: Room) -> Canvas {
    let width = room.width - LABEL_WIDTH;
    let mut rows = story.explanation();
    // Two short answers share a line.
    if let Some(at) = rows.iter().position(|row| row.0 == "Right").filter(|&at| at > 0)
        && rows[at - 1].0 == "Yours"
        && let both = format!("{}    Right  {}", rows[at - 1].1, rows[at].1)
        && both.chars().count() <= width
    {
        rows.splice(at - 1..=at, [("Yours", both)]);
    }
    rows.truncate(room.height);
    let paragraph = |text: &str, height| {
        let (mut canvas, words) = (Canvas::default(), text.split([' ', '\n']).map(String::from));
        canvas.flow(0, &Vec::from_iter(words), 1, Ink::Plain, Room { width, height });
        canvas
    };
    let (mut canvas, mut spare) = (Canvas::default(), room.height - rows.len());
    for (label, text) in &rows {
        let is_answer = ["Yours", "Right", "Answer"].contains(label);
        let (top, text) = (canvas.height(), paragraph(text, if is_answer { 1 } else { 1 + spare }));
        spare -= text.height() - 1;
        canvas.write(0, top, label, Ink::Strong);
        canvas.paste(LABEL_WIDTH, top, &text);
    }
    canvas
}
