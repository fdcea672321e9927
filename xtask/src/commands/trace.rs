mod page_file;
mod player;
mod session;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Arg, ArgMatches, Command, value_parser};
use kata_draw::{Playhead, Room, Stage};
use kata_report::Verdict;
use kata_report::words::inert;

use crate::console_io::{StatusLine, width};
use crate::grading::{Code, Grader, Observer};
use crate::own_inputs::{self, OwnInput};
use crate::render::{json, report};
use crate::workspace::{Exercise, Workspace};
use crate::{cli, interview, terminal};
use page_file::PageFile;
use session::Setting;

/// The height of the opening screen where it is printed and not played.
const STILL_LINES: usize = 36;

pub fn command() -> Command {
    Command::new("trace")
        .about("Step through your code, from where it goes wrong")
        .arg(cli::name_arg())
        .args(own_inputs::args())
        .args([
            cli::reference_flag(),
            Arg::new("html")
                .long("html")
                .value_name("FILE")
                .value_parser(value_parser!(PathBuf))
                .help("Write the trace as one page, to open in a browser"),
            cli::flag("json", "Print the steps as one JSON object"),
        ])
}

pub fn run(workspace: &Workspace, arguments: &ArgMatches) -> Result<bool> {
    let (exercise, code) = (cli::exercise(workspace, arguments)?, cli::code(arguments));
    // Its picture would show the method.
    interview::refuse_in_a_mock(exercise)?;
    let as_json = arguments.get_flag("json");
    let page_file = arguments
        .get_one::<PathBuf>("html")
        .map(|path| PageFile::new(path, arguments.get_one::<String>("input").map(AsRef::as_ref)))
        .transpose()?;
    let grader = &Grader::new(workspace);
    let input = &OwnInput::from_args(arguments, grader.last_counterexample(exercise))?;
    let status = StatusLine::new(&exercise.name);
    let show_progress = |progress| status.show(progress);
    let observer = Observer::new(&show_progress);
    let started = Setting { workspace, grader, exercise, code, input }.start(observer)?;
    status.clear();

    let mut session = match started {
        Ok(session) => session,
        Err(report) => {
            match as_json {
                true => say!("{}", json::trace(exercise, code, &report, None)),
                false => say!("{}", report::run(exercise, code, &report, &input.origin)),
            }
            if page_file.is_some() {
                tell!("No page was written, because the code does not compile.");
            }
            return Ok(false);
        }
    };
    if let Some(file) = &page_file {
        let page = session.page(observer)?;
        status.clear();
        file.write(&page)?;
    }
    let story = session.story();
    if as_json {
        say!("{}", json::trace(exercise, code, &story.run.report, Some(&story.run.replay)));
    } else if page_file.is_none() && terminal::is_interactive() {
        player::play(&mut session)?;
    } else {
        let stage = Stage::new(story, Room { width: width(), height: STILL_LINES });
        say!("{}", stage.lines(&Playhead::new(&story.run.replay)).join("\n"));
        if let Some(file) = page_file {
            say!("\nWrote {}. Open it in a browser.", inert(&file.to_string()));
        }
    }
    Ok(session.story().trace.report.verdict == Verdict::Pass)
}

/// Plays the learner's code on the last counterexample, or else the first example.
pub fn open(workspace: &Workspace, exercise: &Exercise) -> Result<()> {
    let grader = &Grader::new(workspace);
    let input = &OwnInput::by_default(grader.last_counterexample(exercise));
    player::open(Setting { workspace, grader, exercise, code: Code::Solution, input })
}
