use anyhow::{Result, ensure};
use clap::{ArgMatches, Command};
use kata_report::{Report, Verdict};

use crate::console_io::{StatusLine, width};
use crate::grading::{Code, Graded, Grader, Observer, Reuse, Snapshot};
use crate::render::{self, json, report, scoreboard};
use crate::store::{Check, Store};
use crate::workspace::{Exercise, Workspace};
use crate::{cli, interview};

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
    let (mut results, mut checks) = (Vec::new(), Vec::new());
    let mut faults = if is_bare { workspace.faults() } else { Vec::new() };
    let store = Store::new(workspace);
    for exercise in cli::named_or_all(workspace, arguments)? {
        let reuse = if is_bare { Reuse::Most } else { Reuse::Certain };
        let is_detailed = !is_bare && !as_json;
        let gap = if results.is_empty() { "" } else { "\n" };
        let status = StatusLine::new(&exercise.name);
        let told = |mut report| {
            if exercise.is_in_a_mock {
                interview::keep_back(&mut report);
            }
            report
        };
        // The verdict does not wait for the cost.
        let show_verdict = |graded: &Graded| {
            if is_detailed {
                status.clear();
                let report = Report { cost: None, costly_line: None, ..graded.report.clone() };
                say!("{gap}{}", report::check(exercise, code, &told(report)));
            }
        };
        let show_progress = |progress| status.show(progress);
        let observer = Observer {
            verdict: (is_detailed || as_json).then_some(&show_verdict),
            ..Observer::new(&show_progress)
        };
        let graded = Snapshot::take(exercise, code)
            .and_then(|snapshot| grader.check(exercise, &snapshot, seed, reuse, observer));
        status.clear();
        let graded = match graded {
            Ok(graded) => graded,
            // One odd thing breaks one exercise.
            Err(error) => {
                faults.push(format!("{} was not graded: {error:#}", exercise.name));
                continue;
            }
        };
        if code == Code::Solution {
            checks.extend(Check::of(exercise, &graded));
        }
        let report = told(graded.report);
        if as_json {
            say!("{}", json::check(exercise, code, &report));
        } else if is_detailed && (report.cost.is_some() || report.costly_line.is_some()) {
            say!("{}", report::cost(exercise, &report));
        }
        results.push((exercise, report));
    }
    match &results[..] {
        _ if as_json => {}
        all if is_bare => {
            let in_drill = store.progress().unfinished_drill(&workspace.exercises);
            show_course(all, code, in_drill, faults.is_empty());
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
    ensure!(faults.is_empty(), faults.join("\n"));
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
            say!("{}", report::check(exercise, code, report))
        }
        _ if !is_whole => {}
        (None, Some(exercise), _) => {
            say!("Finish your drill: {}", render::command(&format!("drill {}", exercise.name)))
        }
        (None, None, Some((next, _))) if next.is_required() => {
            if let Some((passed, _)) =
                results.iter().rfind(|(_, report)| report.verdict == Verdict::Pass)
            {
                say!(
                    "See yours beside the reference: {}\n",
                    render::command(&format!("compare {}", passed.name))
                );
            }
            say!("{}", scoreboard::start_on(next));
        }
        _ if code == Code::Solution => say!("{}", scoreboard::finished(todo.len())),
        _ => say!("Every reference passes."),
    }
}
