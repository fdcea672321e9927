//! What a drill says.

use console::style;
use kata_report::Report;
use kata_report::words::count;

use crate::console_io::width;
use crate::course::Course;
use crate::grading::Code;
use crate::render::practice::{self, next_steps, paragraph};
use crate::render::{self, markdown, report, table, times};
use crate::store::{self, Attempt, Record, Solve, Standing};
use crate::workspace::Exercise;

pub struct Outcome {
    pub seconds: u64,
    /// `None` where the pass was old code, brought back.
    pub solve: Option<Solve>,
    /// Whether the pass is the text of an earlier attempt.
    pub is_old: bool,
    pub before: Option<Standing>,
    pub record: Record,
}

pub fn nothing_due(course: &Course) -> String {
    let solved = || course.shown().filter_map(|entry| Some((entry, entry.due_at()?)));
    let Some((next, due_at)) = solved().min_by_key(|solved| solved.1) else {
        let steps = [("Solve one", "watch".into()), ("Time one anyway", "drill NAME".into())];
        let text = "Nothing is due: a drill repeats an exercise that you have solved.";
        return format!("{text}\n{}", next_steps(&steps));
    };
    let mut steps = vec![("Drill it now", format!("drill {}", next.exercise.name))];
    let weakest = solved().map(|solved| solved.0).max_by_key(|entry| entry.mistake_count());
    if let Some(weakest) = weakest.filter(|it| it.mistake_count() > next.mistake_count()) {
        steps.push(("Or where you slip most", format!("drill {}", weakest.exercise.name)));
    }
    steps.push(("See the course", "list".into()));
    let (name, due) = (&next.exercise.name, times::due(due_at, store::now()));
    format!("Nothing is due. Next is {name}, {due}.\n{}", next_steps(&steps))
}

pub fn task(
    exercise: &Exercise,
    task: &str,
    put_away: Option<&Attempt>,
    is_resumed: bool,
) -> String {
    let mut text = format!(
        "{} {}, in {} minutes. The clock {}.\n  Write it in {} and save.",
        style("Drill:").bold(),
        style(&exercise.name).bold(),
        exercise.about.minutes,
        if is_resumed { "runs on from where you left" } else { "is running" },
        practice::solution_file(exercise),
    );
    if let Some(attempt) = put_away {
        let restore = render::command(&practice::restore_command(exercise, attempt));
        text += "\n  It is the stub again: reload it if your editor has it open.";
        text += &format!("\n  Your earlier code is kept: {restore}");
    }
    format!("{text}\n\n{}", markdown::render(task, width()))
}

pub fn status(exercise: &Exercise, seconds: u64) -> String {
    let target = exercise.target_seconds();
    let clock = format!("{} of {}", times::clock(seconds), times::clock(target));
    let clock =
        if seconds > target { style(format!("{clock}, over")).yellow() } else { style(clock) };
    format!("{}  {}", clock.bold(), practice::solution_file(exercise))
}

pub fn paused(exercise: &Exercise, seconds: u64, put_away: Option<&Attempt>) -> String {
    let name = &exercise.name;
    let earlier = match put_away {
        Some(attempt) => {
            ("Or get your earlier code back", practice::restore_command(exercise, attempt))
        }
        None => ("Or see your earlier attempts", format!("history {name}")),
    };
    format!(
        "The drill is paused at {}. {} is as you left it.\n{}",
        times::clock(seconds),
        practice::solution_file(exercise),
        next_steps(&[("Resume", format!("drill {name}")), earlier])
    )
}

/// A missing page must not hide the result.
pub fn debrief(exercise: &Exercise, pass: &Report) -> String {
    let pages = [
        practice::lesson_section(exercise, "Follow-up questions").or(Ok(String::new())),
        exercise.read("debrief.md"),
    ];
    let pages = pages.map(|page| page.unwrap_or_else(|error| error.to_string()));
    format!(
        "{}\n\n{}",
        markdown::render(&pages.join("\n\n"), width()),
        report::check(exercise, Code::Solution, pass)
    )
}

pub fn score(exercise: &Exercise, outcome: &Outcome, more_due: usize) -> String {
    let (name, now) = (&exercise.name, store::now());
    let Some(solve) = outcome.solve else {
        let text = "This is your earlier code, restored or written back by an editor that still \
                    had it open, so the drill does not count.";
        return format!(
            "{}\n{}",
            paragraph(text),
            next_steps(&[("Again", format!("drill {name}"))])
        );
    };
    let best_before = outcome.before.and_then(|before| before.best_seconds);
    let best = match (solve, best_before) {
        (Solve::Timed { seconds, .. }, Some(best)) if seconds < best => {
            format!(". A new best, from {}", times::clock(best))
        }
        (_, Some(best)) => format!(". Your best is {}", times::clock(best)),
        (_, None) => String::new(),
    };
    let round = &outcome.record.round;
    let hints = if round.hints.is_empty() { "none".into() } else { round.hints.len().to_string() };
    let revealed = if round.revealed { ", and you saw the reference" } else { "" };
    let lesson = if round.read_lesson { ", and you read the lesson" } else { "" };
    let mut failed =
        if round.failures == 0 { "none".into() } else { count(round.failures, "save") };
    if !round.mistakes.is_empty() {
        failed += &format!(": {}", round.mistakes.join(", "));
    }
    let was_early = outcome.before.is_some_and(|before| before.due_at > now);
    let reason = match solve {
        Solve::Helped => "you had help",
        Solve::Flawed if round.failures > 0 => "not clean, as a save failed first",
        Solve::Flawed => "not clean, as its cost is above target",
        Solve::Untimed if outcome.is_old => "untimed, as it is the very text of an earlier attempt",
        Solve::Untimed => "untimed, as the code changed while the clock was paused",
        Solve::Timed { seconds, target_seconds } if seconds > target_seconds => {
            "it ran over the target"
        }
        Solve::Timed { .. } if was_early => "clean and quick, though not yet due",
        Solve::Timed { .. } => "clean and quick",
    };
    let due = times::due(outcome.record.standing.map_or(now, |standing| standing.due_at), now);
    let target = times::clock(exercise.target_seconds());
    let rows = [
        ("Time", format!("{}, for a target of {target}{best}", times::clock(outcome.seconds))),
        ("Hints", format!("{hints}{lesson}{revealed}")),
        ("Failed", failed),
        ("Again", format!("{due}: {reason}")),
    ];
    let rows = rows.map(|(label, text)| vec![style(label).bold().to_string(), text]);
    let mut steps = vec![("See it beside the reference", format!("compare {name}"))];
    let more = format!("{more_due} more due");
    if more_due > 0 {
        steps.push((&more, "drill".into()));
    }
    format!("{}\n\n{}", table(&rows, usize::MAX).join("\n"), next_steps(&steps))
}
