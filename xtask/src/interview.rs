//! A mock problem's `mock.json`: what the interviewer knows.

use anyhow::{Context, Result, ensure};
use kata_report::Report;
use serde::Deserialize;

use crate::console_io::program;
use crate::store::mock::Growth;
use crate::workspace::Exercise;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Interview {
    /// The number of the same problem on LeetCode.
    pub twin: u32,
    /// A track of the course.
    pub pattern: String,
    /// Words of the task that point to the method.
    pub cue: String,
    pub cue_means: String,
    pub questions: Vec<Question>,
    pub complexities: Vec<Complexity>,
    pub follow_up: Question,
    /// The exercises that teach the method.
    pub drill: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    pub ask: String,
    pub answer: String,
    #[serde(default)]
    pub matters: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Complexity {
    pub text: String,
    /// Its growth, as a power of the judge's measure of work.
    pub power: f64,
    /// Whether an interviewer accepts it.
    #[serde(default)]
    pub target: bool,
}

impl Question {
    /// As Markdown.
    pub fn answered(&self) -> String {
        format!("**{}**\\\n{}", self.ask, self.answer)
    }
}

/// Outside a mock, nobody can be asked for the bounds, so they follow a mock problem's `task`.
pub fn with_answers(task: String, exercise: &Exercise) -> Result<String> {
    if !exercise.is_mock() || exercise.is_in_a_mock {
        return Ok(task);
    }
    let questions = Interview::read(exercise)?.questions;
    let answers = questions.iter().filter(|question| question.matters).map(Question::answered);
    Ok([task].into_iter().chain(answers).collect::<Vec<_>>().join("\n\n"))
}

impl Interview {
    pub fn read(exercise: &Exercise) -> Result<Self> {
        let file = exercise.shown_path("mock.json");
        let read: Self = serde_json::from_str(&exercise.read("mock.json")?)
            .with_context(|| format!("{file} is malformed"))?;
        let has_keys = read.questions.len().max(read.complexities.len()) <= 9;
        ensure!(has_keys, "{file} has more than nine choices in a list");
        ensure!(read.complexities.iter().any(|it| it.target), "{file} has no target complexity");
        Ok(read)
    }

    /// The complexities that fit the measured growth.
    pub fn fitting(&self, growth: Option<&Growth>) -> Vec<&Complexity> {
        let Some(growth) = growth.filter(|growth| !growth.on_target) else {
            return self.complexities.iter().filter(|it| it.target).collect();
        };
        // A measurement cannot tell a log factor, so all that lie that near the nearest one fit.
        let above = self.complexities.iter().filter(|it| !it.target && it.power > 1.0);
        let distance = |it: &Complexity| (it.power - growth.power).abs();
        let nearest = above.clone().map(distance).fold(f64::INFINITY, f64::min);
        above.filter(|it| distance(it) <= nearest + 0.15).collect()
    }
}

/// For commands that no interview would allow.
pub fn refuse_in_a_mock(exercise: &Exercise) -> Result<()> {
    ensure!(
        !exercise.is_in_a_mock,
        "its mock is under way. Finish that first: `{} mock`",
        program()
    );
    Ok(())
}

/// Takes out what an interviewer would keep back: the mistake's name, and pictures and remarks,
/// which show the method.
pub fn keep_back(report: &mut Report) {
    if let Some(trial) = &mut report.trial {
        (trial.mistake, trial.miniature, trial.input.scene) = (None, None, None);
        trial.notes.clear();
        let answers = trial.answer.iter_mut().chain(&mut trial.right_answer);
        answers.for_each(|answer| answer.marks.caption.clear());
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::on_target(true, 0.9, &["n", "n log n"])]
    #[case::the_nearest(false, 1.6, &["n √n"])]
    #[case::with_or_without_a_log(false, 1.9, &["n²", "n² log n"])]
    #[case::never_a_target_when_above_it(false, 1.2, &["n √n"])]
    fn a_stated_complexity_is_held_against_the_measured_growth(
        #[case] on_target: bool,
        #[case] power: f64,
        #[case] fitting: &[&str],
    ) {
        let choices = [
            ("√n", 0.5),
            ("n", 1.0),
            ("n log n", 1.1),
            ("n √n", 1.5),
            ("n²", 2.0),
            ("n² log n", 2.1),
        ];
        let complexities = choices.map(|(text, power)| {
            serde_json::json!({"text": text, "power": power, "target": (1.0..1.2).contains(&power)})
        });
        let interview: Interview = serde_json::from_value(serde_json::json!({
            "twin": 1, "pattern": "", "cue": "", "cue_means": "", "questions": [], "drill": [],
            "complexities": complexities, "follow_up": {"ask": "", "answer": ""},
        }))
        .unwrap();
        let growth = Growth { on_target, power, finding: String::new() };
        let found: Vec<_> = interview.fitting(Some(&growth)).iter().map(|it| &*it.text).collect();
        assert_eq!(found, fitting);
    }
}
