//! The arguments that several commands take.

use anyhow::Result;
use clap::{Arg, ArgAction, ArgMatches};

use crate::grading::Code;
use crate::workspace::{Exercise, Workspace};

pub fn flag(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

pub fn name_arg() -> Arg {
    Arg::new("name")
        .value_name("NAME")
        .required(true)
        .help("An exercise: its name, its LeetCode number or its path")
}

pub fn names_arg() -> Arg {
    Arg::new("name")
        .value_name("NAME")
        .num_args(1..)
        .action(ArgAction::Append)
        .help("Exercises, by name, LeetCode number or path")
}

pub fn reference_flag() -> Arg {
    flag("reference", "Use the reference in place of your solution")
}

pub fn seed_arg() -> Arg {
    let seed = Arg::new("seed").long("seed").value_name("N").help("Draw other random cases");
    seed.value_parser(clap::value_parser!(u64)).default_value("0")
}

pub fn seed(arguments: &ArgMatches) -> u64 {
    arguments.get_one("seed").copied().unwrap_or(0)
}

pub fn json_flag() -> Arg {
    flag("json", "Print one JSON object for each exercise, and nothing else")
}

/// The exercises that were named, each once.
pub fn named<'a>(workspace: &'a Workspace, arguments: &ArgMatches) -> Result<Vec<&'a Exercise>> {
    let mut exercises: Vec<&Exercise> = Vec::new();
    for name in arguments.get_many::<String>("name").into_iter().flatten() {
        let exercise = workspace.exercise(name)?;
        if exercises.iter().all(|known| known.name != exercise.name) {
            exercises.push(exercise);
        }
    }
    Ok(exercises)
}

pub fn named_or_all<'a>(
    workspace: &'a Workspace,
    arguments: &ArgMatches,
) -> Result<Vec<&'a Exercise>> {
    let named = named(workspace, arguments)?;
    Ok(if named.is_empty() { workspace.shown().collect() } else { named })
}

/// The exercise of [`name_arg`].
pub fn exercise<'a>(workspace: &'a Workspace, arguments: &ArgMatches) -> Result<&'a Exercise> {
    workspace.exercise(arguments.get_one::<String>("name").map_or("", String::as_str))
}

pub fn code(arguments: &ArgMatches) -> Code<'static> {
    if arguments.get_flag("reference") { Code::Reference } else { Code::Solution }
}
