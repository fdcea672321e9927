//! The screen that ends a mock. It tells what happened, and gives no score.

use console::style;
use kata_report::Verdict;
use kata_report::words::{count, inert};

use super::pages;
use crate::console_io::width;
use crate::course::Course;
use crate::interview::Interview;
use crate::render::{self, markdown, times};
use crate::store::mock::{Ending, Mock, Submission};
use crate::workspace::Exercise;

/// With the prompt under it, this fills a window of the usual size.
const MOST_LINES: usize = 23;
const LABEL_WIDTH: usize = 12;

pub fn text(course: &Course, exercise: &Exercise, interview: &Interview, mock: &Mock) -> String {
    let ending = match mock.ending {
        Some(Ending::Passed) => style("passed").green(),
        Some(Ending::OutOfTime) => style("out of time").red(),
        _ => style("not solved").red(),
    };
    let title = format!("{} ({}): {ending}", style(&exercise.about.title).bold(), exercise.name);
    let steps = next_steps(course, exercise, interview, mock);
    // Each level leaves out more, until it fits.
    let at_level = |level| {
        let gap = if level < 2 { "\n" } else { "" };
        let rows = rows(interview, mock, level).into_iter().filter(|row| !row.1.is_empty());
        format!("{title}\n{gap}{}{gap}{steps}", rows.map(labelled).collect::<String>())
    };
    (0..4).map(at_level).find(|it| it.lines().count() <= MOST_LINES).unwrap_or_else(|| at_level(4))
}

fn next_steps(course: &Course, exercise: &Exercise, interview: &Interview, mock: &Mock) -> String {
    let is_solved =
        |name: &str| course.0.iter().any(|it| it.exercise.name == name && it.due_at().is_some());
    let practise = interview.drill.iter().take(if mock.passed() { 2 } else { 1 });
    let practise = practise.map(|name| match is_solved(name) {
        true => ("Drill", format!("drill {name}")),
        false => ("Learn", format!("show {name}")),
    });
    let name = &exercise.name;
    let review = match mock.passed() {
        true => vec![("Review", format!("compare {name}"))],
        false => vec![
            ("Finish", format!("watch {name}")),
            ("Or read", format!("compare {name} --reveal")),
        ],
    };
    let line = |(label, rest): (&str, String)| margin(label) + &render::command(&rest);
    practise.chain(review).map(line).collect::<Vec<_>>().join("\n")
}

fn margin(label: &str) -> String {
    style(format!("  {label:0$}", LABEL_WIDTH - 2)).bold().to_string()
}

/// `text` is Markdown.
fn labelled((label, text): (&str, String)) -> String {
    let text = markdown::render(&text, width() - LABEL_WIDTH);
    format!("{}{}\n", margin(label), text.replace('\n', &format!("\n{:LABEL_WIDTH$}", "")))
}

fn rows(interview: &Interview, mock: &Mock, level: usize) -> [(&'static str, String); 9] {
    let Interview { pattern, twin, cue, cue_means, questions, .. } = interview;
    let mut time =
        format!("{} of {}", times::clock(mock.seconds()), times::clock(mock.limit_seconds));
    if mock.hints > 0 {
        time += &format!(", including {} for hints", times::clock(mock.hint_seconds()));
    }
    if mock.clock.edited_while_paused {
        time += ". The code also changed while the clock was paused";
    }
    let mut help =
        vec![if mock.hints == 0 { "No hints".into() } else { count(mock.hints, "hint") }];
    let other_help = [
        (mock.revealed, "you saw the reference"),
        (mock.checked_outside, "you had it graded outside the mock"),
        (mock.seen_before, "you had seen the problem before"),
    ];
    help.extend(other_help.iter().filter(|it| it.0).map(|it| it.1.into()));

    let missed =
        questions.iter().enumerate().filter(|(at, it)| it.matters && !mock.asked.contains(at));
    let missed = missed.map(|(_, question)| match level {
        0 => format!("{} *{}*", question.ask, question.answer),
        _ => question.ask.clone(),
    });
    let missed = missed.collect::<Vec<_>>().join(if level < 3 { "\\\n" } else { " " });
    let mut last_named =
        mock.submissions.iter().chain(&mock.left).filter_map(|it| it.mistake.as_ref());
    let mistake = last_named.next_back().filter(|_| level < 4);
    [
        ("Pattern", format!("{pattern}. It is the twin of LeetCode {twin}.")),
        ("Cue", format!("\"{cue}\". {cue_means}")),
        ("Time", time),
        ("Submitted", submitted(mock)),
        (
            "Mistake",
            mistake.map(|it| inert(&format!("**{}**. {}", it.id, it.advice))).unwrap_or_default(),
        ),
        ("Help", help.join("; ")),
        ("Cost", pages::complexity(interview, mock).unwrap_or_default()),
        ("Asked", if missed.is_empty() { "Every question that mattered" } else { "" }.into()),
        ("Not asked", missed),
    ]
}

fn submitted(mock: &Mock) -> String {
    let verdict = |it: &Submission| match &it.mistake {
        Some(mistake) => format!("{} ({})", it.verdict.name(), inert(&mistake.id)),
        None => it.verdict.name().into(),
    };
    let mut each: Vec<_> = mock
        .submissions
        .iter()
        .map(|it| format!("{} at {}", verdict(it), times::clock(it.seconds)))
        .collect();
    let all = each.len();
    if all > 4 {
        each.splice(1..all - 2, ["…".into()]);
    }
    let submitted = match all {
        0 => "Nothing".into(),
        _ => format!("{}: {}", count(all, "time"), each.join(", ")),
    };
    let is_submitted =
        |left: &&Submission| mock.submissions.last().is_some_and(|it| it.code == left.code);
    let left = match mock.left.as_ref().filter(|left| !is_submitted(left)) {
        None => return submitted,
        Some(left) if left.verdict == Verdict::Pass => "passes, but was not submitted".into(),
        Some(left) if left.verdict == Verdict::CompileError => "does not compile".into(),
        Some(left) if left.verdict == Verdict::Todo => "still reaches its todo!()".into(),
        Some(left) => format!("gets the verdict {}", verdict(left)),
    };
    format!("{submitted}. The code that you left {left}")
}
