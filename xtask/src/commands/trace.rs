mod page_file;
mod player;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Arg, ArgMatches, Command, value_parser};
use kata_draw::{Film, Heading, Room, Story};
use kata_report::Verdict;
use kata_report::words::inert;

use crate::console_io::{StatusLine, width};
use crate::grading::{Code, Grader, Observer};
use crate::own_inputs::{self, OwnInput};
use crate::render::report::{self, Subject};
use crate::workspace::Workspace;
use crate::{cli, terminal};
use page_file::PageFile;

const STILL_LINES: usize = 30;

pub fn command() -> Command {
    Command::new("trace")
        .about("Replay your search beside the reference's")
        .arg(cli::name_arg())
        .args(own_inputs::args())
        .args([
            cli::reference_flag(),
            Arg::new("html")
                .long("html")
                .value_name("FILE")
                .value_parser(value_parser!(PathBuf))
                .help("Write the replay as one page, to open in a browser"),
        ])
}

pub fn run(workspace: &Workspace, arguments: &ArgMatches) -> Result<bool> {
    let (exercise, code) = (cli::exercise(workspace, arguments)?, cli::code(arguments));
    let page_file = arguments
        .get_one::<PathBuf>("html")
        .map(|path| PageFile::new(path, arguments.get_one::<String>("input").map(AsRef::as_ref)))
        .transpose()?;
    let grader = Grader::new(workspace);
    let input = OwnInput::from_args(arguments, grader.last_counterexample(exercise))?;
    let status = StatusLine::new(&exercise.name);
    let traced =
        grader.trace(exercise, code, &input, Observer::new(&|progress| status.show(progress)))?;
    drop(status);

    let subject = Subject { exercise, code, width: width() };
    let trace = match traced {
        Ok(trace) => trace,
        Err(report) => {
            say!("{}", report::run(subject, &report, &input.origin));
            if page_file.is_some() {
                tell!("No page was written, because the code does not compile.");
            }
            return Ok(false);
        }
    };

    let story = Story::new(&trace, code == Code::Reference);
    if let Some(file) = page_file {
        let heading = Heading { exercise: &exercise.name, origin: &input.origin };
        file.write(&kata_draw::page(&story, &heading))?;
        say!("{}", report::trace(subject, &trace.report, &input.origin, Vec::new()));
        say!("\nWrote {}. Open it in a browser.", inert(&file.to_string()));
    } else {
        if terminal::is_interactive() && story.has_steps() {
            player::play(&story)?;
        }
        let still =
            Film::new(&story, Room { width: subject.width - 4, height: STILL_LINES }).still();
        say!("{}", report::trace(subject, &trace.report, &input.origin, still));
    }
    Ok(trace.report.verdict == Verdict::Pass)
}
