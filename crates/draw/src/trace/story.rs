//! What a trace is about, and the words for it, which the terminal and the page share.

use kata_report::words::{count, inert, number};
use kata_report::{Replay, Report, ShownAnswer, Space, Trace, Trial, Verdict};

/// A flood that stops as soon as it sees the goal saves about this many cells too.
const SAVED_BY_CHANCE: usize = 8;

/// One piece of code on the trace's input.
pub struct Run {
    /// A file whose source may not be shown has no text.
    pub replay: Replay,
    pub report: Report,
    pub is_reference: bool,
}

#[derive(Clone, Copy)]
pub struct Story<'a> {
    pub exercise: &'a str,
    /// Where the input came from.
    pub origin: &'a str,
    pub trace: &'a Trace,
    pub run: &'a Run,
}

impl<'a> Story<'a> {
    pub(super) fn title(&self) -> &'static str {
        if self.run.is_reference { "The reference" } else { "Your code" }
    }

    pub(super) fn answer(&self) -> Option<&'a ShownAnswer> {
        self.run.report.trial.as_ref()?.answer.as_ref()
    }

    /// As in "5 nodes, from the first example".
    pub(super) fn input(&self) -> String {
        inert(&match &self.trace.report.trial {
            Some(Trial { miniature: Some(small), .. }) => {
                format!("{}, like {}", small.summary, self.origin)
            }
            Some(trial) => format!("{}, from {}", trial.input.summary, self.origin),
            None => self.origin.into(),
        })
    }

    /// The cells that a flood would have taken, where the search took far fewer.
    pub(super) fn flood(&self) -> Vec<u32> {
        let scene = &self.trace.scene;
        let is_maze = matches!(scene.space, Space::Grid { .. }) && !scene.space.is_lettered();
        if !is_maze || scene.goals.is_empty() || self.run.report.verdict != Verdict::Pass {
            return Vec::new();
        }
        let flood = self.trace.flood.to_vec();
        let has_saved = self.taken() > 0 && 2 * self.taken() + SAVED_BY_CHANCE < flood.len();
        if has_saved { flood } else { Vec::new() }
    }

    fn taken(&self) -> usize {
        self.run.replay.steps.last().map_or(0, |last| last.wave)
    }

    /// What happens at the step where the trace opens, and what should have: labelled texts, the
    /// most needed first.
    pub(super) fn explanation(&self) -> Vec<(&'static str, String)> {
        let Run { replay, report, is_reference } = self.run;
        let mut rows = Vec::new();
        if let Some(trial) = &report.trial {
            let whose = if *is_reference { "Answer" } else { "Yours" };
            let answers = [(whose, &trial.answer), ("Right", &trial.right_answer)];
            rows.push(("Problem", trial.finding.clone()));
            rows.extend(report.costly_line.iter().map(|line| ("Time", line.sentence())));
            let answers = answers.into_iter().filter(|_| report.verdict != Verdict::Slow);
            rows.extend(
                answers.filter_map(|(label, answer)| Some((label, told(answer.as_ref()?)))),
            );
            rows.extend(
                trial.mistake.iter().map(|it| ("Mistake", format!("{}. {}", it.id, it.advice))),
            );
            rows.extend(trial.notes.iter().chain(&report.notes).map(|note| ("Note", note.clone())));
        }
        if let flood @ 1.. = self.flood().len() {
            let (taken, flood) = (count(self.taken(), "cell"), number(flood as u64));
            rows.push(("Saved", format!("It worked on {taken}, where BFS takes {flood}.")));
        }
        let steps = replay.steps.iter().zip(1..);
        if let whole @ 1.. = steps.take_while(|(step, number)| step.number == *number).count()
            && whole <= replay.focus
        {
            let whole = number(whole as u64);
            rows.push(("Note", format!("After step {whole}, only some steps were kept.")));
        }
        rows.retain(|row| !row.1.is_empty());
        rows.into_iter().map(|(label, text)| (label, inert(&text))).collect()
    }
}

/// An abridged path says how long it is.
fn told(answer: &ShownAnswer) -> String {
    match answer.marks.path.len() {
        length if length > 1 && answer.text.contains('…') => {
            format!("{}: {}", count(length - 1, "move"), answer.text)
        }
        _ => answer.text.clone(),
    }
}
