use anyhow::Result;
use clap::{ArgMatches, Command};
use console::style;

use crate::console_io::width;
use crate::render::{markdown, practice, times};
use crate::store::Store;
use crate::terminal::pager;
use crate::workspace::Workspace;
use crate::{cli, interview};

pub fn command() -> Command {
    Command::new("show").about("Read a lesson and its task").args([
        cli::name_arg(),
        cli::flag("task", "Show the task alone, which gives no method away"),
    ])
}

pub fn run(workspace: &Workspace, arguments: &ArgMatches) -> Result<bool> {
    let exercise = cli::exercise(workspace, arguments)?;
    let is_task = arguments.get_flag("task");
    let text = if is_task {
        practice::lesson_section(exercise, "Task")?
    } else {
        exercise.read("README.md")?
    };
    let store = Store::new(workspace);
    store.note_reading(exercise, !is_task);
    let record = store.progress().of(exercise);
    let text = interview::with_answers(text, exercise)?;
    let (sign, state) = practice::state(store.state(exercise, &record));
    let (name, about) = (&exercise.name, &exercise.about);
    let mut facts = format!("Target time {}.", times::clock(exercise.target_seconds()));
    if !about.builds_on.is_empty() {
        facts += &format!(" Builds on {}.", about.builds_on.join(" and "));
    }
    facts.extend(about.leetcode.map(|number| format!(" LeetCode {number}.")));
    pager::page(&about.title, &|| markdown::render(&text, width()))?;
    say!("{}", practice::paragraph(&format!("{sign} {}: {state}. {facts}", style(name).bold())));
    let steps =
        [("Grade each save", format!("watch {name}")), ("If stuck", format!("hint {name}"))];
    say!("{}", practice::next_steps(&steps));
    Ok(true)
}
