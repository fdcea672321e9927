use anyhow::Result;
use clap::{ArgMatches, Command};

use crate::cli;
use crate::console_io::width;
use crate::hints::Hints;
use crate::render::{markdown, practice};
use crate::store::Store;
use crate::workspace::Workspace;

pub fn command() -> Command {
    Command::new("hint")
        .about("Get one more hint")
        .args([cli::name_arg(), cli::flag("all", "Show every hint at once")])
        .after_help(
            "Hints go from a nudge to an outline in words, and open with the mistake that\n\
             your last check found, and the hint that fits it. An exercise solved with a\n\
             hint comes back sooner. They start again after `reset`, and in each drill.",
        )
}

pub fn run(workspace: &Workspace, arguments: &ArgMatches) -> Result<bool> {
    let exercise = cli::exercise(workspace, arguments)?;
    let store = Store::new(workspace);
    let hints =
        Hints::take(&store, exercise, if arguments.get_flag("all") { usize::MAX } else { 1 })?;
    // Asked again after the last one, it goes over them all.
    let first = if hints.old == hints.given.len() { 0 } else { hints.old };
    let text = hints.mistake.iter().chain(&hints.given[first..]);
    say!("{}\n", markdown::render(&text.cloned().collect::<Vec<_>>().join("\n\n"), width()));
    let name = &exercise.name;
    let step = if hints.are_all_given {
        ("That was the last hint. See the reference", format!("compare {name} --reveal"))
    } else {
        ("One more", format!("hint {name}"))
    };
    say!("{}", practice::next_steps(&[step]));
    Ok(true)
}
