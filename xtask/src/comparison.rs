//! A solution beside the reference, for `compare` and for `watch`.

use anyhow::Result;
use console::{Term, style};
use kata_report::Verdict;

use crate::console_io::width;
use crate::grading::{Code, Graded, Grader, Observer, Reuse, Snapshot};
use crate::render::{comparison, markdown, practice, report};
use crate::workspace::Exercise;

pub struct Comparison {
    /// The grading that decided how much is given away.
    pub graded: Graded,
    exercise: Exercise,
    /// The reference's source and the debrief.
    revealed: Option<(String, String)>,
    measured: Option<kata_report::Comparison>,
}

impl Comparison {
    pub fn make(
        grader: &Grader,
        exercise: &Exercise,
        code: &Snapshot,
        reveal: bool,
        observer: Observer,
    ) -> Result<Self> {
        let graded = grader.check(exercise, code, 0, Reuse::Most, observer)?;
        let measured = match graded.report.verdict {
            Verdict::Todo | Verdict::CompileError => None,
            _ => grader.compare(exercise, &graded.snapshot, observer)?.ok(),
        };
        let revealed = match reveal || graded.report.verdict == Verdict::Pass {
            true => Some((exercise.read("src/reference.rs")?, exercise.read("debrief.md")?)),
            false => None,
        };
        Ok(Self { graded, exercise: exercise.clone(), revealed, measured })
    }

    /// The verdict, both sources and the debrief, and then the tables.
    pub fn text(&self) -> String {
        let Self { graded: Graded { report, snapshot }, exercise, .. } = self;
        let checked = report::check(exercise, Code::Solution, report);
        let is_brief = self.measured.is_some() && report.verdict != Verdict::Pass;
        let mut parts = vec![match is_brief {
            true => checked.lines().take(1).collect(),
            false => checked,
        }];
        if let Some((reference, debrief)) = &self.revealed {
            let yours = String::from_utf8_lossy(snapshot.source().unwrap_or_default());
            let columns = Term::stdout().size_checked().map_or(width(), |size| size.1.into());
            parts.push(comparison::sources(
                yours.trim_start_matches('\u{feff}'),
                reference,
                columns,
            ));
            parts.push(markdown::render(debrief, width()));
        } else {
            let heading = "The reference's source and the debrief appear once yours passes.";
            let steps = [
                ("What to fix", format!("check {}", exercise.name)),
                ("Show it anyway", format!("compare {} --reveal", exercise.name)),
            ];
            parts.push(format!("{}\n{}", style(heading).bold(), practice::next_steps(&steps)));
        }
        if let Some(measured) = &self.measured {
            parts.push(comparison::answers(&measured.examples, width()));
            parts.push(comparison::costs(&measured.sizes, width()));
        }
        parts.join("\n\n").trim_end().into()
    }
}
