//! The objects of `--json`.

use kata_report::{CostlyLine, Replay, Report, Verdict};
use serde_json::{Value, json};

use crate::course::Entry;
use crate::grading::Code;
use crate::store::State;
use crate::workspace::Exercise;

pub fn check(exercise: &Exercise, code: Code, report: &Report) -> Value {
    let failure =
        report.trial.as_ref().filter(|_| !matches!(report.verdict, Verdict::Pass | Verdict::Todo));
    let errors = (report.verdict == Verdict::CompileError).then(|| report.diagnostics.concat());
    let excess = report.cost.as_ref().filter(|cost| !cost.is_on_target);
    json!({
        "exercise": exercise.name,
        "code": code.name(),
        "verdict": report.verdict.name(),
        "cases": report.cases,
        "cost": report.cost.as_ref().map(|cost| cost_name(cost.is_on_target)),
        "mistake": report.mistake().map(|mistake| &mistake.id),
        "advice": report.mistake().map(|mistake| &mistake.advice),
        "message": errors.as_ref().or(failure.map(|trial| &trial.finding)).or(excess.map(|cost| &cost.finding)),
        "location": failure.and_then(|trial| trial.panic_site.as_ref()).map(|site| format!("{}:{}:{}", site.file, site.line, site.column)).or(report.costly_line.as_ref().map(CostlyLine::location)),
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

pub fn listed(entry: &Entry) -> Value {
    let Entry { exercise, record, state } = entry;
    let on_target = record.last_check.as_ref().and_then(|check| check.on_target);
    json!({
        "exercise": exercise.name,
        "track": exercise.about.track,
        "leetcode": exercise.about.leetcode,
        "state": match state {
            State::Stub => Verdict::Todo.name(),
            State::Unchecked => "unchecked",
            State::Checked(verdict) => verdict.name(),
        },
        "cost": on_target.filter(|_| entry.passes()).map(cost_name),
        "due_at": entry.due_at(),
        "mock": exercise.is_mock(),
    })
}

fn cost_name(is_on_target: bool) -> &'static str {
    if is_on_target { "on-target" } else { "above-target" }
}

/// Code that does not compile has no steps.
pub fn trace(exercise: &Exercise, code: Code, report: &Report, replay: Option<&Replay>) -> Value {
    let steps = replay.iter().flat_map(|replay| {
        replay.steps.iter().map(|step| {
            let changed = step.changed.iter().map(|&value| &replay.values[value]);
            let changed = changed.map(|value| (value.name.clone(), json!(value.text)));
            json!({
                "number": step.number,
                "file": replay.files[step.file].name,
                "line": step.line,
                "depth": replay.calls[step.call].depth,
                "outcome": step.outcome,
                "changed": Value::Object(changed.collect()),
            })
        })
    });
    let mut object = check(exercise, code, report);
    object["steps"] = steps.collect();
    object["focus"] = json!(replay.map(|replay| replay.focus));
    object["headline"] = json!(replay.map(|replay| &replay.headline));
    object
}
