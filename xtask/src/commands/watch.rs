use anyhow::{Context, Result};
use clap::{ArgMatches, Command};
use console::style;
use kata_report::Verdict;

use super::trace;
use crate::console_io::width;
use crate::course::Course;
use crate::live::{Keys, Live, Task, Update};
use crate::render::{self, markdown, practice, report};
use crate::store::{Check, Store};
use crate::terminal::Key;
use crate::workspace::{Exercise, Workspace};
use crate::{cli, interview};

const KEYS: Keys = &[
    ("h", "hint"),
    ("t", "trace"),
    ("n", "next"),
    ("c", "compare"),
    ("l", "lesson"),
    ("p", "previous"),
    ("q", "quit"),
];

pub fn command() -> Command {
    let name = cli::name_arg().required(false);
    Command::new("watch")
        .about("Grade on every save")
        .arg(name.help("Where to start [default: the first exercise that does not pass]"))
        .after_help(
            "Leave it running beside your editor. It turns to whichever solution you save,\n\
             and a save cancels the run before it. In a pipe it prints each report in turn.\n\n\
             Keys:\n  \
             h  one more hint     t  step through your code       l  the lesson\n  \
             n  next unsolved     c  compare with the reference   p  previous exercise\n  \
             Arrows, Space and b scroll. Enter goes back to the verdict, and q quits.",
        )
}

pub fn run(workspace: &Workspace, arguments: &ArgMatches) -> Result<bool> {
    let store = Store::new(workspace);
    let unsolved = |after| Course::load(&store).next_unsolved(after);
    let first = cli::named(workspace, arguments)?.pop().or_else(|| unsolved(None));
    let first = first.or(workspace.shown().next()).context("there is no exercise")?;
    interview::refuse_in_a_mock(first)?;
    store.note_reading(first, false);
    let is_followed = |exercise: &&Exercise| !exercise.is_hidden || exercise.name == first.name;
    let course: Vec<_> = workspace.exercises.iter().filter(is_followed).collect();
    let mut live = Live::open(&store, first, &course, Some(Task::Check), KEYS)?;
    let (has_keys, mut watched, mut is_cost_shown) = (live.view.is_interactive(), "", false);
    let mut next = None;
    loop {
        let (update, exercise) = (live.next_update(), live.exercise());
        let place = || course.iter().position(|it| it.name == exercise.name).unwrap_or(0);
        let along = |steps: usize| course[(place() + steps) % course.len()];
        if std::mem::replace(&mut watched, &exercise.name) != exercise.name {
            let file = practice::solution_file(exercise);
            live.view.set_status(format!("{}: watching {file}", exercise.about.track));
            // Found while the grader works, since it reads every solution.
            next = unsolved(Some(exercise));
        }
        let closing = |verdict| match verdict {
            Verdict::Pass => after_a_pass(next, has_keys),
            _ => String::new(),
        };
        match update {
            Update::Stub => live.view.show(Box::new(move || stub_page(exercise, has_keys))),
            Update::Graded(graded) => {
                is_cost_shown = graded.report.costly_line.is_some()
                    || graded.report.cost.as_ref().is_some_and(|cost| cost.is_on_target);
                let closing = closing(graded.report.verdict);
                live.report(graded, closing, false);
            }
            Update::Costed(graded) if !is_cost_shown && has_keys => {
                let closing = closing(graded.report.verdict);
                live.report(graded, closing, true);
            }
            Update::Costed(graded) if !is_cost_shown => {
                store.record(Check::of(exercise, &graded).as_slice());
                live.view.show(Box::new(move || report::cost(exercise, &graded.report)));
            }
            Update::Key('h') => live.hint(),
            Update::Key('l') => {
                store.note_reading(exercise, true);
                let lesson = exercise.read("README.md");
                live.show_markdown(lesson.and_then(|it| interview::with_answers(it, exercise)));
            }
            Update::Key('t') => match trace::open(workspace, exercise) {
                Ok(()) => drop(live.view.press(Key::Redraw)),
                Err(error) => live.show_markdown(Err(error)),
            },
            Update::Key('c') => live.compare(),
            Update::Key('n') => {
                live.turn_to(unsolved(Some(exercise)).unwrap_or(along(1)), Task::Check);
            }
            Update::Key('p') => live.turn_to(along(course.len() - 1), Task::Check),
            Update::Quit => break,
            _ => {}
        }
    }
    drop(live);
    say!("{}. See them all: {}", Course::load(&store).tally(), render::command("list"));
    Ok(true)
}

fn stub_page(exercise: &Exercise, has_keys: bool) -> String {
    let lesson = if has_keys {
        format!("Press {} for the lesson.", style("l").bold())
    } else {
        format!("The lesson: {}", render::command(&format!("show {}", exercise.name)))
    };
    let task = practice::lesson_section(exercise, "Task").unwrap_or_else(|error| error.to_string());
    format!(
        "{} {}: todo. {}\n  Replace the todo!() in {} and save.\n  {lesson}\n\n{}",
        render::verdict_sign(Verdict::Todo),
        style(&exercise.name).bold(),
        exercise.about.title,
        practice::solution_file(exercise),
        markdown::render(&task, width()),
    )
}

fn after_a_pass(next: Option<&Exercise>, has_keys: bool) -> String {
    let mut lines = Vec::new();
    if has_keys {
        lines.push(format!("  Press {} to see it beside the reference.", style("c").bold()));
    }
    if !next.is_some_and(Exercise::is_required) {
        lines.push(format!("  The course is done. Sit an interview: {}", render::command("mock")));
    }
    lines.extend(next.map(|next| match has_keys {
        true => {
            format!(
                "  Press {} to go on to {}: {}.",
                style("n").bold(),
                next.name,
                next.about.title
            )
        }
        false => format!("  Next is {}", practice::solution_file(next)),
    }));
    lines.join("\n")
}
