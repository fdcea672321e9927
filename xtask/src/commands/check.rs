use anyhow::{Result, ensure};
use clap::{ArgMatches, Command};
use kata_report::{Report, Verdict};

use crate::cli;
use crate::console_io::{StatusLine, width};
use crate::grading::{Code, Grader, Observer, Reuse, Snapshot};
use crate::own_inputs::BadInput;
use crate::render::report::Subject;
use crate::render::{self, json, report, scoreboard};
use crate::store::{Check, Store};
use crate::workspace::{Exercise, Workspace};

pub fn command() -> Command {
    Command::new("check").about("Grade those exercises, or all").args([
        cli::names_arg(),
        cli::reference_flag(),
        cli::seed_arg(),
        cli::json_flag(),
    ])
}

pub fn run(workspace: &Workspace, arguments: &ArgMatches) -> Result<bool> {
    let is_bare = !arguments.contains_id("name");
    let (code, as_json) = (cli::code(arguments), arguments.get_flag("json"));
    let seed = cli::seed(arguments);
    let grader = Grader::new(workspace);
    let (mut results, mut checks, mut refusals) = (Vec::new(), Vec::new(), Vec::new());
    let store = Store::new(workspace);
    for exercise in cli::named_or_all(workspace, arguments)? {
        let status = StatusLine::new(&exercise.name);
        let reuse = if is_bare { Reuse::Most } else { Reuse::Certain };
        let graded = grader.check(
            exercise,
            &Snapshot::take(exercise, code)?,
            seed,
            reuse,
            Observer::new(&|progress| status.show(progress)),
        );
        drop(status);
        let graded = match graded {
            Err(error) if error.is::<BadInput>() => {
                refusals.push(format!("{} was not graded: {error:#}", exercise.name));
                continue;
            }
            graded => graded?,
        };
        if as_json {
            say!("{}", json::check(exercise, code, &graded.report));
        } else if !is_bare {
            let gap = if results.is_empty() { "" } else { "\n" };
            say!(
                "{gap}{}",
                report::check(Subject { exercise, code, width: width() }, &graded.report)
            );
        }
        if code == Code::Solution {
            checks.extend(Check::of(exercise, &graded));
        }
        results.push((exercise, graded.report));
    }
    match &results[..] {
        _ if as_json => {}
        all if is_bare => {
            let in_drill = store.progress().unfinished_drill(&workspace.exercises);
            show_course(all, code, in_drill, refusals.is_empty());
        }
        [(exercise, report)] if report.verdict == Verdict::Pass && code == Code::Solution => {
            say!(
                "  See it beside the reference: {}",
                render::command(&format!("compare {}", exercise.name))
            );
        }
        _ => {}
    }
    store.record(&checks);
    ensure!(refusals.is_empty(), refusals.join("\n"));
    Ok(results.iter().all(|(_, report)| {
        report.verdict == Verdict::Pass || (is_bare && report.verdict == Verdict::Todo)
    }))
}

fn show_course(
    results: &[(&Exercise, Report)],
    code: Code,
    in_drill: Option<&Exercise>,
    is_whole: bool,
) {
    let todo: Vec<_> =
        results.iter().filter(|(_, report)| report.verdict == Verdict::Todo).collect();
    let in_drill = in_drill.filter(|drilled| todo.iter().any(|(it, _)| it.name == drilled.name));
    if todo.len() == results.len() && is_whole && in_drill.is_none() {
        say!("{}\n", scoreboard::welcome(results.len()));
    } else {
        say!("{}", if code == Code::Reference { "The references" } else { "Your solutions" });
    }
    say!("{}\n", scoreboard::board(results, width()));
    let failure =
        results.iter().find(|(_, report)| !matches!(report.verdict, Verdict::Pass | Verdict::Todo));
    match (failure, in_drill, todo.first()) {
        (Some((exercise, report)), ..) => {
            say!("{}", report::check(Subject { exercise, code, width: width() }, report))
        }
        _ if !is_whole => {}
        (None, Some(exercise), _) => {
            say!("Finish your drill: {}", render::command(&format!("drill {}", exercise.name)))
        }
        (None, None, Some((next, _))) => {
            if let Some((passed, _)) =
                results.iter().rfind(|(_, report)| report.verdict == Verdict::Pass)
            {
                say!(
                    "See yours beside the reference: {}\n",
                    render::command(&format!("compare {}", passed.name))
                );
            }
            say!("{}", scoreboard::start_on(next, todo.len()));
        }
        (None, None, None) if code == Code::Solution => {
            say!("Every exercise passes. To keep them fluent: {}", render::command("drill"))
        }
        (None, None, None) => say!("Every reference passes."),
    }
}
