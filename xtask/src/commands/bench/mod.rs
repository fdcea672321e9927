//! Measures whole commands as a learner calls them, in turns with `rustlings run`.

mod inputs;
mod memory;
mod peer;
mod scenarios;
mod scratch;
mod timing;

use anyhow::Result;
use clap::{Arg, ArgMatches, Command, value_parser};

use crate::cli;
use crate::workspace::{Exercise, Workspace};
use peer::Peer;
use scenarios::Bench;
use scratch::Scratch;

pub fn command() -> Command {
    let runs = Arg::new("runs")
        .long("runs")
        .value_name("N")
        .value_parser(value_parser!(u16).range(1..))
        .default_value("9");
    Command::new("bench").about("Measure speed beside rustlings, which must be on the PATH").args([
        cli::names_arg()
            .help("Time every known solution of these exercises, in place of the goals"),
        runs.help("How many timings each median is taken from"),
        cli::flag("each", "Time the median right and wrong solution of each exercise instead"),
        cli::flag("cold", "Also time a fresh clone beside `cargo install rustlings`"),
    ])
}

pub fn run(workspace: &Workspace, arguments: &ArgMatches) -> Result<bool> {
    let named = cli::named(workspace, arguments)?;
    let scratch = Scratch::copy_of(workspace)?;
    let peer = Peer::set_up(&scratch)?;
    let runs = arguments.get_one::<u16>("runs").copied().map_or(1, usize::from);
    let bench = Bench { scratch: &scratch, peer: &peer, runs };
    say!(
        "On {} cores, in turns with {}. Each row has the time to the first line of output, the \
         peer's time and their ratio, and last the ratio for the whole command.\n",
        std::thread::available_parallelism()?,
        peer.version
    );
    tell!("Building a scratch copy…");
    bench.start(arguments.get_flag("cold"))?;
    let is_chosen = |exercise: &&Exercise| named.iter().any(|it| it.name == exercise.name);
    let all = scratch.workspace.exercises.iter();
    let mut chosen = all.filter(|exercise| named.is_empty() || is_chosen(exercise));
    match (arguments.get_flag("each"), named.is_empty()) {
        (true, _) => chosen.try_for_each(|exercise| bench.medians(exercise))?,
        (false, false) => chosen.try_for_each(|exercise| bench.known_solutions(exercise))?,
        (false, true) => bench.goals()?,
    }
    Ok(true)
}
