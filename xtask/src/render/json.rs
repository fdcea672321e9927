//! The objects of `--json`.

use kata_report::{Report, Verdict};
use serde_json::{Value, json};

use crate::grading::Code;
use crate::workspace::Exercise;

pub fn check(exercise: &Exercise, code: Code, report: &Report) -> Value {
    let failure =
        report.trial.as_ref().filter(|_| !matches!(report.verdict, Verdict::Pass | Verdict::Todo));
    let errors = (report.verdict == Verdict::CompileError).then(|| report.diagnostics.concat());
    json!({
        "exercise": exercise.name,
        "code": code.name(),
        "verdict": report.verdict.name(),
        "cases": report.cases,
        "mistake": report.mistake().map(|mistake| &mistake.id),
        "advice": report.mistake().map(|mistake| &mistake.advice),
        "message": errors.as_ref().or(failure.map(|trial| &trial.finding)),
        "location": failure.and_then(|trial| trial.panic_site.as_ref()).map(|site| format!("{}:{}:{}", site.file, site.line, site.column)),
        "notes": failure.iter().flat_map(|trial| &trial.notes).chain(&report.notes).collect::<Vec<_>>(),
        "counterexample": failure.filter(|trial| !trial.input.text.is_empty()).map(|trial| json!({ "input": trial.input.text, "size": trial.input.size })),
    })
}

/// Has an `answer` only if the code returned, since `null` stands for `None`.
pub fn run(exercise: &Exercise, code: Code, report: Report) -> Value {
    let mut object = check(exercise, code, &report);
    if let Some(trial) = report.trial {
        object["printed"] = trial.printed.into();
        if let Some(answer) = trial.answer {
            object["answer"] = answer.value;
        }
    }
    object
}
