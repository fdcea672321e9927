use anyhow::{Context, Result};
use clap::{Arg, ArgMatches, Command, value_parser};
use kata_report::words::inert;

use super::history::WHEN_KEPT;
use crate::cli;
use crate::console_io::program;
use crate::render::practice;
use crate::store::{Attempt, Store, Work};
use crate::workspace::{Exercise, Workspace};

pub fn command() -> Command {
    let number = Arg::new("number")
        .value_name("N")
        .value_parser(value_parser!(u32))
        .help("An attempt's number in `history` [default: the one last graded or replaced]");
    let all = cli::flag("all", "Restore every solution that is the stub now, as after `git stash`");
    Command::new("restore")
        .about("Bring back a saved attempt (or --all)")
        .override_usage(format!("{0} restore <NAME> [N]\n       {0} restore --all", program()))
        .args([cli::name_arg(), number, all.exclusive(true)])
        .after_help("What it replaces is kept as an attempt too, so a second `restore` undoes it.")
}

pub fn run(workspace: &Workspace, arguments: &ArgMatches) -> Result<bool> {
    let store = Store::new(workspace);
    if arguments.get_flag("all") {
        return restore_all(&store).map(|()| true);
    }
    let exercise = cli::exercise(workspace, arguments)?;
    let (name, attempts, in_place) =
        (&exercise.name, store.attempts(exercise), Work::read(exercise)?);
    let latest = attempts.latest(&in_place)?;
    let mut attempt =
        latest.with_context(|| format!("{name} has no saved attempt yet. {WHEN_KEPT}"))?;
    if let Some(&number) = arguments.get_one::<u32>("number") {
        let missing =
            || format!("{name} has no attempt {number}; see `{} history {name}`", program());
        attempt =
            attempts.all()?.into_iter().find(|it| it.number == number).with_context(missing)?;
    }
    if attempt.holds(&in_place) {
        say!("{}", holds(exercise, "already", &attempt));
        say!("{}", practice::next_steps(&[("See the others", format!("history {name}"))]));
        return Ok(true);
    }
    let kept = store.restore(exercise, &attempt)?;
    say!("{}", holds(exercise, "now", &attempt));
    let mut steps = vec![("Grade it", format!("check {name}"))];
    if let Some(kept) = kept {
        say!("The code that it replaced is kept as attempt {}.", kept.number);
        steps.push(("Undo", practice::restore_command(exercise, &kept)));
    }
    say!("{}", practice::next_steps(&steps));
    Ok(true)
}

/// A drill or a mock that is under way is left to go on.
fn restore_all(store: &Store) -> Result<()> {
    let (progress, mut restored) = (store.progress(), 0);
    for exercise in store.workspace.shown().filter(|it| progress.of(it).round.drill.is_none()) {
        let in_place = Work::read(exercise)?;
        if !in_place.is_begun(exercise)
            && let Some(attempt) = store.attempts(exercise).latest(&in_place)?
        {
            store.restore(exercise, &attempt)?;
            say!("{}", holds(exercise, "now", &attempt));
            restored += 1;
        }
    }
    if restored == 0 {
        say!("Nothing was restored: no stub has a saved attempt.");
    }
    Ok(())
}

fn holds(exercise: &Exercise, when: &str, attempt: &Attempt) -> String {
    let file = practice::solution_file(exercise);
    format!("{file} {when} holds attempt {} ({}).", attempt.number, inert(&attempt.label))
}
