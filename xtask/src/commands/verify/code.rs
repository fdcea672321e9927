//! Grades the stub, the reference and the known solutions.

use anyhow::{Result, bail};
use kata_report::Event;

use super::known::{ABOVE_TARGET, known_solutions};
use super::mistakes::Mistakes;
use crate::grading::{Code, Grader, Observer, Reuse, Snapshot};
use crate::workspace::Exercise;

const LEAST_RIGHT: usize = 3;
const LEAST_FLAWED: usize = 5;

/// Adds to `lacks`, and returns how many known solutions there are.
pub fn prove(
    grader: &Grader,
    exercise: &Exercise,
    seed: u64,
    mistakes: &Mistakes,
    lacks: &mut Vec<String>,
) -> Result<usize> {
    let observer = Observer::new(&|_| {});
    let Event::Audit { lacks: in_cases, mistakes: declared } = grader.audit(exercise, observer)?
    else {
        bail!("the judge answered another question")
    };
    lacks.extend(in_cases);
    lacks.extend(mistakes.declare(exercise, declared));

    let mut expect = |file: &str, code, expected: &str| {
        let snapshot = Snapshot::take(exercise, code)?;
        let report = grader.check(exercise, &snapshot, seed, Reuse::Nothing, observer)?.report;
        let too_costly = report.cost.as_ref().filter(|cost| !cost.is_on_target);
        let detail =
            report.mistake().map(|mistake| &*mistake.id).or(too_costly.map(|_| ABOVE_TARGET));
        let got = format!("{} {}", report.verdict.name(), detail.unwrap_or(""));
        let (got, expected) = (got.trim(), expected.trim());
        let evidence = match (&report.trial, too_costly) {
            (Some(trial), _) => format!("{:.200}: {}", trial.input.text, trial.finding),
            (_, Some(cost)) => format!("{:.200}: {}", cost.input, cost.finding),
            _ => report.diagnostics.concat(),
        };
        if got != expected {
            lacks.push(format!("{file} should get `{expected}`, but got `{got}`. {evidence}"));
        }
        anyhow::Ok(())
    };
    let (skeleton, files) = (exercise.read("skeleton.rs")?, known_solutions(exercise)?);
    expect("skeleton.rs", Code::Known(skeleton.as_bytes()), "todo")?;
    expect("src/reference.rs", Code::Reference, "pass")?;
    for known in &files {
        let expected = format!("{} {}", known.verdict, known.detail);
        expect(&known.file, Code::Known(known.source.as_bytes()), &expected)?;
    }

    let right = files.iter().filter(|known| known.verdict == "pass" && known.detail.is_empty());
    let right = right.count();
    for (kind, found, least) in
        [("right", right, LEAST_RIGHT), ("flawed", files.len() - right, LEAST_FLAWED)]
    {
        if found < least {
            lacks.push(format!("known/ has {found} {kind} solutions, and needs {least}"));
        }
    }
    Ok(files.len())
}
