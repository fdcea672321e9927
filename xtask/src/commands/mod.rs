//! One module for each command: `command` declares it and `run` carries it out.

pub mod bench;
pub mod check;
pub mod compare;
pub mod drill;
pub mod hint;
pub mod history;
pub mod import;
pub mod list;
pub mod mock;
pub mod new;
pub mod reset;
pub mod restore;
pub mod run;
pub mod show;
pub mod stats;
pub mod trace;
pub mod verify;
pub mod watch;

use anyhow::Result;
use clap::{ArgMatches, Command};

use crate::console_io::program;
use crate::render::{self, practice};
use crate::workspace::Workspace;
use crate::{course, help, kata_dir};

/// Returns whether all that was graded passed.
type Handler = fn(&Workspace, &ArgMatches) -> Result<bool>;

/// In the order of the help page.
fn commands() -> Vec<(Command, Handler)> {
    vec![
        (list::command(), list::run),
        (show::command(), show::run),
        (watch::command(), watch::run),
        (check::command(), check::run),
        (hint::command(), hint::run),
        (compare::command(), compare::run),
        (run::command(), run::run),
        (trace::command(), trace::run),
        (drill::command(), drill::run),
        (mock::command(), mock::run),
        (stats::command(), stats::run),
        (reset::command(), reset::run),
        (history::command(), history::run),
        (restore::command(), restore::run),
        (import::command(), import::run),
        (new::command(), new::run),
        (verify::command(), verify::run),
        (bench::command(), bench::run),
    ]
}

pub fn run() -> Result<bool> {
    // Help needs no workspace, but its examples name a real exercise where there is one.
    let workspace = Workspace::find();
    let first = workspace.as_ref().ok().and_then(|workspace| workspace.exercises.first());
    let example = first.map_or("NAME", |exercise| &exercise.name);
    let (commands, handlers): (Vec<_>, Vec<_>) = commands().into_iter().unzip();
    let front_page = help::front_page(&commands, example);
    let matches = Command::new("kata")
        .bin_name(program())
        .version(env!("CARGO_PKG_VERSION"))
        .override_help(&front_page)
        .subcommands(commands.iter().map(|command| help::with_examples(command.clone(), example)))
        .get_matches();
    let chosen = commands.iter().zip(handlers).find_map(|(command, handler)| {
        Some((handler, matches.subcommand_matches(command.get_name())?))
    });
    match chosen {
        Some((handler, arguments)) => {
            let mut workspace = workspace?;
            warn_of_lost_progress(&workspace);
            course::hide_unseen(&mut workspace);
            handler(&workspace, arguments)
        }
        None => {
            say!("{front_page}");
            Ok(true)
        }
    }
}

fn warn_of_lost_progress(workspace: &Workspace) {
    if let Some(name) = kata_dir::inspect(&workspace.kata_dir()) {
        let text = "warning: your progress in .kata/ has gone, but there is a backup. To get it \
                    back, run this at the top of the clone:";
        tell!(
            "{}\n  {}",
            practice::paragraph(text),
            render::command(&format!("import .git/{name}"))
        );
    }
}
