//! Turns outcomes into the data of a report.

use kata_report::words::{bytes, count, duration, number, rounded};
use kata_report::{NamedMistake, Report, ShownAnswer, ShownInput, Site, Trial, to_spots};
use kata_worker::protocol::{BATCH_SECONDS, IDLE_SECONDS};

use crate::case::{AnyShape, Case, Failure, Task};
use crate::growth::{Growth, Point};
use crate::limits::Budget;
use crate::outcome::{Fault, Outcome};
use crate::{Measure, Mistake};

/// A report draws no input with more work than this, though a trace does.
pub const MOST_DRAWN: usize = 4000;

pub fn input(case: &Case, most_drawn: usize) -> ShownInput {
    let is_gradable = case.is_gradable();
    ShownInput {
        text: if is_gradable || case.work() <= MOST_DRAWN { case.print() } else { String::new() },
        is_gradable,
        size: case.size(),
        summary: case.summary(),
        scene: (case.work() <= most_drawn).then(|| case.scene()),
    }
}

/// The few words from which `run` builds a large input again.
pub fn recipe(shape: &AnyShape, size: usize, seed: u64) -> String {
    format!("shape = {}, size = {size}, seed = {seed}", shape.name)
}

/// Replaces an input too large to read with its recipe, and adds a small one like it.
pub fn as_recipe(trial: &mut Trial, shape: &AnyShape, size: usize, seed: u64) {
    trial.input.text = recipe(shape, size, seed);
    trial.input.summary = format!("{}: {}", trial.input.summary, shape.about);
    trial.input.scene = None;
    let legible = [48, 24, AnyShape::LEAST_SIZE].map(|size| ShownInput {
        text: recipe(shape, size, seed),
        ..input(&shape.build(size, seed), MOST_DRAWN)
    });
    let is_grid = |shown: &ShownInput| {
        matches!(
            shown.scene,
            Some(kata_report::Scene { space: kata_report::Space::Grid { .. }, .. })
        )
    };
    trial.miniature = legible
        .into_iter()
        .find(|shown| is_grid(shown) || shown.size <= 12)
        .filter(|shown| shown.size < trial.input.size);
}

pub fn trial(task: &Task, case: &Case, outcome: &Outcome, most_drawn: usize) -> Trial {
    let input = input(case, most_drawn);
    let show = |answer: &[u8]| ShownAnswer {
        text: case.answer_text(answer),
        value: serde_json::Value::Null,
        marks: if input.scene.is_some() { case.marks(answer) } else { Default::default() },
    };
    let mut answer = outcome.answer.as_deref().map(show);
    if let (Some(answer), Some(Fault::Wrong(flaw))) = (&mut answer, &outcome.fault) {
        answer.marks.blame = to_spots(flaw.spots.iter().copied());
    }
    let is_right = matches!(outcome.fault, None | Some(Fault::Wasteful(_)));
    let panic_site = match &outcome.fault {
        Some(Fault::Panic(panic)) => {
            Some(Site { file: panic.file.clone(), line: panic.line, column: panic.column })
        }
        _ => None,
    };
    Trial {
        finding: outcome.fault.as_ref().map(|fault| finding(task, case, fault)).unwrap_or_default(),
        right_answer: (!is_right).then(|| show(case.right_answer())),
        input,
        answer,
        mistake: None,
        panic_site,
        printed: outcome.printed.clone(),
        notes: Vec::new(),
        miniature: None,
    }
}

/// The report on a failure, whose trial `amend` may add to.
pub fn failure(task: &Task, failure: &Failure, amend: impl FnOnce(&mut Trial)) -> Report {
    let mut trial = trial(task, &failure.case, &failure.outcome, MOST_DRAWN);
    amend(&mut trial);
    Report { trial: Some(trial), ..Report::new(failure.outcome.verdict()) }
}

fn finding(task: &Task, case: &Case, fault: &Fault) -> String {
    let limits = Budget::Full.limits(task, case.work());
    match fault {
        Fault::Wrong(flaw) => flaw.message.clone(),
        Fault::Wasteful(reason) => reason.clone(),
        Fault::Panic(panic) => format!("It panicked: {}", panic.message),
        Fault::Crash(exit) => format!("It {exit}, and returned no answer."),
        Fault::Time => format!(
            "It was still running at the time limit, {} of CPU for this input.",
            duration(limits.cpu_nanos)
        ),
        Fault::Reads => format!(
            "It was still searching at the limit of {} reads for this input.",
            number(limits.reads)
        ),
        Fault::Idle => format!(
            "It waited past the time limit of {IDLE_SECONDS} s without using the CPU, as a sleep or a deadlock does."
        ),
        Fault::BatchTooLong => format!(
            "Each call is so slow that the small cases together passed the time limit of {BATCH_SECONDS} s."
        ),
        Fault::Memory => format!(
            "It asked for more than the memory limit, {} for this input.",
            bytes(limits.heap_bytes)
        ),
        Fault::Stack => {
            format!("It overflowed the stack limit of {}.", bytes(task.stack_bytes as u64))
        }
    }
}

/// As in "4 times the nodes took 16 times the work".
pub fn growth_ratio(task: &Task, &Growth { small, large, measure }: &Growth) -> String {
    let times = |small: u64, large: u64| rounded(large as f64 / small.max(1) as f64);
    let (units, work) =
        (times(small.units as u64, large.units as u64), times(small.work, large.work));
    let noun = match measure {
        Measure::Reads | Measure::Steps => "work",
        Measure::Bytes => "copying",
        Measure::Time => "time",
    };
    let cost = times(small.amount(measure), large.amount(measure));
    // Where edges grow faster than nodes, some of the growth is the input's own.
    let is_proportional =
        large.work as f64 / small.work as f64 <= 1.25 * large.units as f64 / small.units as f64;
    let needed =
        if is_proportional { String::new() } else { format!(", where {work} times would do") };
    format!("{units} times the {}s took {cost} times the {noun}{needed}", task.unit)
}

pub fn growth(task: &Task, growth: &Growth) -> String {
    let at = |point: Point| {
        let amount = match (growth.measure, point.amount(growth.measure)) {
            (Measure::Reads, reads) => count(reads as usize, "read"),
            (Measure::Steps, steps) => count(steps as usize, "operation"),
            (Measure::Bytes, filled) => bytes(filled),
            (Measure::Time, nanos) => duration(nanos),
        };
        format!("{amount} for {}", count(point.units, task.unit))
    };
    format!("{}: {}, but {}.", growth_ratio(task, growth), at(growth.small), at(growth.large))
}

pub fn mistake(mistake: Mistake) -> NamedMistake {
    NamedMistake { id: mistake.id.into(), advice: mistake.advice.into() }
}
