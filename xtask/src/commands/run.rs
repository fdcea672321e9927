use anyhow::{Context, Result, bail};
use clap::{ArgMatches, Command};
use kata_report::Verdict;

use crate::console_io::StatusLine;
use crate::grading::{Grader, Observer};
use crate::own_inputs::{self, OwnInput};
use crate::render::{json, report, tell_folded};
use crate::workspace::Workspace;
use crate::{cli, interview};

pub fn command() -> Command {
    Command::new("run")
        .about("Run and judge one input of your own")
        .arg(cli::name_arg())
        .args(own_inputs::args())
        .args([
            cli::reference_flag(),
            cli::flag("save", "Keep the input as a case that `check` runs first"),
            cli::json_flag(),
        ])
}

pub fn run(workspace: &Workspace, arguments: &ArgMatches) -> Result<bool> {
    let (exercise, code) = (cli::exercise(workspace, arguments)?, cli::code(arguments));
    let grader = Grader::new(workspace);
    let input = OwnInput::from_args(arguments, grader.last_counterexample(exercise))?;
    let status = StatusLine::new(&exercise.name);
    let mut report =
        grader.run(exercise, code, &input, Observer::new(&|progress| status.show(progress)))?;
    drop(status);

    if exercise.is_in_a_mock {
        interview::keep_back(&mut report);
    }
    let passed = report.verdict == Verdict::Pass;
    let to_save =
        arguments.get_flag("save").then(|| report.trial.as_ref().map(|trial| trial.input.clone()));
    if arguments.get_flag("json") {
        say!("{}", json::run(exercise, code, report));
    } else {
        say!("{}", report::run(exercise, code, &report, &input.origin));
    }
    match to_save {
        None => {}
        Some(None) => tell_folded(
            "The input was not saved, because the code does not compile. Add --reference to save it now.",
        ),
        Some(Some(input)) if !input.is_gradable => {
            bail!("the input was not saved: it is beyond the limits that are graded")
        }
        Some(Some(input)) => {
            let file = own_inputs::save_case(workspace, exercise, &input.text)
                .context("the input was not saved")?;
            tell_folded(&format!(
                "Saved as {file}. `check` runs it first; delete the file to drop it."
            ));
        }
    }
    Ok(passed)
}
