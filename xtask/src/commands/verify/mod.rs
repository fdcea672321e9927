//! Proves exercises sound. It builds from copies, and so never touches a learner's files.

mod code;
mod documents;
pub mod known;
mod mistakes;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;

use anyhow::{Result, ensure};
use clap::{ArgMatches, Command};
use kata_report::Verdict;
use kata_report::words::{count, inert};

use crate::cli;
use crate::grading::Grader;
use crate::render::verdict_sign;
use crate::workspace::{Exercise, Workspace};
use mistakes::Mistakes;

pub fn command() -> Command {
    Command::new("verify").about("Prove those exercises sound, or all").args([
        cli::names_arg(),
        cli::seed_arg(),
        cli::flag("stubs", "Also require each src/solution.rs to be the untouched stub"),
    ])
}

pub fn run(workspace: &Workspace, arguments: &ArgMatches) -> Result<bool> {
    let named = cli::named(workspace, arguments)?;
    ensure!(!named.is_empty() || workspace.faults().is_empty(), workspace.faults().join("\n"));
    let exercises = if named.is_empty() { workspace.exercises.iter().collect() } else { named };
    let grader = Grader::of(workspace, exercises.clone());
    let (seed, needs_stubs) = (cli::seed(arguments), arguments.get_flag("stubs"));
    let mistakes = Mistakes::in_course(workspace);
    let prove = |exercise: &Exercise| {
        let mut lacks = documents::lacks(workspace, exercise, needs_stubs);
        let known = code::prove(&grader, exercise, seed, &mistakes, &mut lacks);
        let known = known.map_err(|error| lacks.push(format!("{error:#}"))).unwrap_or(0);
        show(&exercise.name, &format!("sound, with {}", count(known, "known solution")), &lacks)
    };

    // The compiler keeps about one core busy, so each core takes exercises of its own.
    let (taken, all_sound) = (AtomicUsize::new(0), AtomicBool::new(true));
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(exercise) = exercises.get(taken.fetch_add(1, Relaxed)) {
                    all_sound.fetch_and(prove(exercise), Relaxed);
                }
            });
        }
    });
    let clashes = mistakes.declared_twice();
    Ok((clashes.is_empty() || show("the mistake ids", "", &clashes)) && all_sound.into_inner())
}

/// Returns whether nothing is lacking.
fn show(subject: &str, praise: &str, lacks: &[String]) -> bool {
    if lacks.is_empty() {
        say!("{} {subject}: {praise}", verdict_sign(Verdict::Pass));
    } else {
        let lacks = inert(&lacks.join("\n    "));
        say!("{} {subject}: not yet sound\n    {lacks}", verdict_sign(Verdict::Wrong));
    }
    lacks.is_empty()
}
