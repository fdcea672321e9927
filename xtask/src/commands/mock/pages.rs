//! What the interviewer says. Nothing here names a mistake or a method.

use console::style;
use kata_report::words::count;
use kata_report::{Report, Verdict};

use crate::console_io::{program, width};
use crate::interview::{self, Interview, Question};
use crate::render::{self, markdown, practice, report, times};
use crate::store::is_failure;
use crate::store::mock::Mock;
use crate::workspace::Exercise;

type Page = Box<dyn Fn() -> String>;

pub const GIVE_UP: &str = "Press **y** to give up and see the debrief, or **Enter** to go on.";
/// From here on the clock is shown in yellow.
const LAST_SECONDS: u64 = 5 * 60;

pub fn markdown(text: String) -> Page {
    Box::new(move || markdown::render(&text, width()))
}

/// The task, with all that the learner has been told so far.
pub fn task(
    exercise: &Exercise,
    task: &str,
    interview: &Interview,
    mock: &Mock,
    hints: &[String],
) -> Page {
    let opening = format!(
        "**Mock interview**, {}. Write `{}`. A save runs only the examples. The task leaves \
         things open, so **ask**; **submit** once you believe in your code.",
        count((mock.limit_seconds / 60) as usize, "minute"),
        exercise.shown_path("src/solution.rs"),
    );
    let asked = mock.asked.iter().filter_map(|&place| interview.questions.get(place));
    let parts = [opening, task.into()].into_iter().chain(asked.map(Question::answered));
    markdown(parts.chain(hints.iter().cloned()).collect::<Vec<_>>().join("\n\n"))
}

/// Those that have not been asked.
pub fn questions(interview: &Interview, asked: &[usize]) -> String {
    let open = interview.questions.iter().enumerate().filter(|(place, _)| !asked.contains(place));
    match choices(open.map(|(place, question)| (place, &question.ask))) {
        list if list.is_empty() => {
            "You have asked them all. The answers are under the task.".into()
        }
        list => format!("## Ask a question, by its number\n\n{list}"),
    }
}

fn choices<'a>(choices: impl Iterator<Item = (usize, &'a String)>) -> String {
    let lines = choices.map(|(place, text)| format!("**{}** {text}", place + 1));
    lines.collect::<Vec<_>>().join("\\\n")
}

pub fn status(exercise: &Exercise, seconds: u64, mock: &Mock) -> String {
    let left = mock.limit_seconds.saturating_sub(seconds);
    let clock = style(format!("{} left", times::clock(left))).bold();
    let clock = if left <= LAST_SECONDS { clock.yellow() } else { clock };
    format!("{clock}  {}", practice::solution_file(exercise))
}

/// After a save.
pub fn examples(exercise: &Exercise, report: Report) -> Page {
    if report.verdict != Verdict::Pass {
        return failure(exercise, report, "On the examples".into());
    }
    let text = format!(
        "{} **Right on the examples and your saved cases** ({} in all).\n\n\
         That is no verdict yet. Think of the edge cases and of the largest input, then \
         **submit**. To add a case of your own, in another terminal:\n\n    \
         {} run {} \"INPUT\" --save",
        render::verdict_sign(Verdict::Pass),
        report.cases,
        program(),
        exercise.name,
    );
    markdown(text)
}

/// After a submission that did not pass.
pub fn refused(exercise: &Exercise, report: Report, number: usize) -> Page {
    let title = match is_failure(report.verdict) {
        true => format!("Submission {number}"),
        false => "Not counted as a submission".into(),
    };
    failure(exercise, report, title)
}

fn failure(exercise: &Exercise, mut report: Report, title: String) -> Page {
    interview::keep_back(&mut report);
    let exercise = exercise.clone();
    Box::new(move || report::in_a_mock(&exercise, &report, &title))
}

/// After a pass: the question of its complexity, then the follow-up, then that one's answer.
pub fn talk(interview: &Interview, mock: &Mock, has_keys: bool) -> String {
    let next = if has_keys { "press **n**" } else { "say **next**" };
    let Question { ask, answer, .. } = &interview.follow_up;
    match complexity(interview, mock) {
        None => format!(
            "{} **Accepted.**\n\n## What is the time complexity of your code? Give its number\n\n{}",
            render::verdict_sign(Verdict::Pass),
            choices(interview.complexities.iter().map(|it| &it.text).enumerate()),
        ),
        Some(judged) if !mock.is_over => format!(
            "{judged}\n\n## A follow-up question\n\n{ask}\n\n\
             Answer it aloud, then {next} for a good answer."
        ),
        Some(_) => format!(
            "## A follow-up question\n\n{ask}\n\n## A good answer\n\n{answer}\n\n{}",
            if has_keys { "Press **n** for the debrief." } else { "" }
        ),
    }
}

/// What the learner stated, held against what was measured.
pub fn complexity(interview: &Interview, mock: &Mock) -> Option<String> {
    let stated = &interview.complexities.get(mock.stated?)?.text;
    let names = |growth| {
        let fitting = interview.fitting(growth).into_iter().map(|it| it.text.clone());
        fitting.collect::<Vec<_>>()
    };
    let (fitting, target) = (names(mock.growth.as_ref()), names(None).join(" or "));
    let fits = if fitting.contains(stated) { "which fits" } else { "which does not fit" };
    Some(match &mock.growth {
        None => format!("You said {stated}. The growth was not measured; the target is {target}."),
        Some(growth) if growth.on_target && fitting.contains(stated) => {
            format!("You said {stated}, {fits} the measured growth and is on target.")
        }
        Some(growth) if growth.on_target => {
            format!("You said {stated}, {fits}: the measured growth is on target, {target}.")
        }
        Some(growth) => format!(
            "You said {stated}, {fits} the measured growth: {}. Aim for {target}.",
            growth.finding
        ),
    })
}

/// On leaving a mock that is not over.
pub fn left(mock: &Mock) -> String {
    let left = times::clock(mock.limit_seconds.saturating_sub(mock.seconds()));
    let state = match (mock.ending, mock.running_since) {
        (Some(_), _) => "Your code was accepted, and a question about it is still open.".into(),
        (None, Some(_)) => format!("The clock runs on, with {left} left."),
        (None, None) => format!("The mock is paused, with {left} left."),
    };
    format!("{state}\n{}", practice::next_steps(&[("Go on", "mock".into())]))
}
