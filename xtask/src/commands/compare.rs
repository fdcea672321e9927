use anyhow::Result;
use clap::{ArgMatches, Command};
use kata_report::Verdict;

use crate::cli;
use crate::comparison::Comparison;
use crate::console_io::StatusLine;
use crate::grading::{Code, Grader, Observer, Snapshot};
use crate::store::{Check, Store};
use crate::terminal::pager;
use crate::workspace::Workspace;

pub fn command() -> Command {
    let reveal = cli::flag("reveal", "Show the reference's source even though yours does not pass");
    Command::new("compare").about("Put yours beside the reference").args([cli::name_arg(), reveal])
}

pub fn run(workspace: &Workspace, arguments: &ArgMatches) -> Result<bool> {
    let exercise = cli::exercise(workspace, arguments)?;
    let (reveal, code) = (arguments.get_flag("reveal"), Snapshot::take(exercise, Code::Solution)?);
    let status = StatusLine::new(&exercise.name);
    let show_progress = |progress| status.show(progress);
    let observer = Observer::new(&show_progress);
    let compared = Comparison::make(&Grader::new(workspace), exercise, &code, reveal, observer)?;
    drop(status);
    let store = Store::new(workspace);
    store.record(Check::of(exercise, &compared.graded).as_slice());
    if reveal {
        store.note_reference_seen(exercise);
    }
    pager::page(&format!("{} beside the reference", exercise.name), &|| compared.text())?;
    Ok(compared.graded.report.verdict == Verdict::Pass)
}
