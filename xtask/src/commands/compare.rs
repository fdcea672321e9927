use anyhow::Result;
use clap::{ArgMatches, Command};
use console::{Term, style};
use kata_report::Verdict;

use crate::cli;
use crate::console_io::{StatusLine, width};
use crate::grading::{Code, Graded, Grader, Observer, Reuse, Snapshot};
use crate::render::report::Subject;
use crate::render::{self, comparison, markdown, report};
use crate::store::{Check, Store};
use crate::workspace::{Exercise, Workspace};

pub fn command() -> Command {
    let reveal = cli::flag("reveal", "Show the reference's source even though yours does not pass");
    Command::new("compare").about("Put yours beside the reference").args([cli::name_arg(), reveal])
}

pub fn run(workspace: &Workspace, arguments: &ArgMatches) -> Result<bool> {
    let exercise = cli::exercise(workspace, arguments)?;
    let reveal = arguments.get_flag("reveal");
    let status = StatusLine::new(&exercise.name);
    let show_progress = |progress| status.show(progress);
    let (text, graded) =
        compare(&Grader::new(workspace), exercise, reveal, Observer::new(&show_progress))?;
    drop(status);
    say!("{text}");
    let passed = graded.report.verdict == Verdict::Pass;
    let store = Store::new(workspace);
    store.record(Check::of(exercise, &graded).as_slice());
    if reveal && !passed {
        store.edit(exercise, &|record| record.round.revealed = true);
    }
    Ok(passed)
}

/// The comparison as text, and the grading that decided how much it gives away.
pub fn compare(
    grader: &Grader,
    exercise: &Exercise,
    reveal: bool,
    observer: Observer,
) -> Result<(String, Graded)> {
    let graded = grader.check(
        exercise,
        &Snapshot::take(exercise, Code::Solution)?,
        0,
        Reuse::Most,
        observer,
    )?;
    let verdict = graded.report.verdict;
    let checked =
        report::check(Subject { exercise, code: Code::Solution, width: width() }, &graded.report);

    let mut parts = Vec::new();
    if matches!(verdict, Verdict::Todo | Verdict::CompileError) {
        parts.push(checked);
    } else {
        parts.extend(checked.lines().next().map(String::from));
        if let Ok(compared) = grader.compare(exercise, &graded.snapshot, observer)? {
            parts.push(comparison::answers(&compared.examples, width()));
            parts.push(comparison::costs(&compared.sizes, width()));
        }
    }
    if verdict == Verdict::Pass || reveal {
        let yours = String::from_utf8_lossy(graded.snapshot.source().unwrap_or_default());
        let columns = Term::stdout().size_checked().map_or(width(), |(_, columns)| columns.into());
        parts.push(comparison::sources(
            yours.trim_start_matches('\u{feff}'),
            &exercise.read("src/reference.rs")?,
            columns,
        ));
        parts.push(markdown::render(&exercise.read("debrief.md")?, width()));
    } else {
        let name = &exercise.name;
        parts.push(format!(
            "{}\n  What to fix:     {}\n  Show it anyway:  {}",
            style("The reference's source and the debrief appear once yours passes.").bold(),
            render::command(&format!("check {name}")),
            render::command(&format!("compare {name} --reveal")),
        ));
    }
    Ok((parts.join("\n\n"), graded))
}
