//! Proves an exercise's own cases sound.

use kata_reader::Source;
use kata_report::Event;

use crate::case::{AnyShape, Case, Task};
use crate::mistakes::{STATE_KEPT, STOCK, STOCK_SLOW};
use crate::plan::Plan;

const SEEDS: [u64; 3] = [0, 1, 2];

/// Returns what the exercise lacks.
pub fn audit(task: &Task) -> Event {
    let mut lacks = Vec::new();
    let tiny = (task.tiny)();
    let counts = [
        ("named examples", task.examples.len(), 3),
        ("tiny inputs", tiny.len(), 20),
        ("shapes", task.shapes.len(), 2),
    ];
    for (what, count, least) in counts {
        if count < least {
            lacks.push(format!("it has {count} {what}, and needs at least {least}"));
        }
    }
    if !tiny.is_sorted_by_key(|case| case.size()) {
        lacks.push("its tiny inputs are not in order of size".into());
    }
    for seed in SEEDS {
        let cases = Plan::new(task, seed, Vec::new()).all_cases();
        lacks.extend(cases.iter().find_map(|case| audit_case(task, case).err()));
        if cases.iter().all(|case| case.size() * 10 < task.largest * 9) {
            lacks.push("no shape comes near the largest graded size".into());
        }
        for shape in &task.shapes {
            lacks.extend(
                audit_shape(task, shape, seed)
                    .err()
                    .map(|lack| format!("the shape `{}` {lack}", shape.name)),
            );
        }
    }
    if task.target.is_empty() {
        lacks.push("it states no target".into());
    }
    if task.accepts_polynomial && task.cost_shapes.is_empty() {
        lacks.push("it has no shape on which to measure cost".into());
    }
    for shape in &task.cost_shapes {
        if ![AnyShape::LEAST_SIZE, shape.size].iter().all(|&size| shape.build(size, 0).is_legal()) {
            lacks.push(format!("the cost shape `{}` breaks the rules", shape.name));
        }
        // A recipe names a shape, and has to build the input that was measured.
        let differs = |other: &AnyShape| {
            other.build(shape.size, 0).bytes() != shape.build(shape.size, 0).bytes()
        };
        if task.shapes.iter().any(|other| other.name == shape.name && differs(other)) {
            lacks.push(format!("two different shapes are called `{}`", shape.name));
        }
    }
    lacks.sort();
    lacks.dedup();
    let stock =
        STOCK.iter().map(|row| row.0).chain(STOCK_SLOW.map(|row| row.0)).chain([STATE_KEPT]);
    let mistakes = task.rows.iter().map(|row| row.mistake).chain(stock);
    let mistakes = mistakes.map(|it| (it.id.into(), it.declared_at.into())).collect();
    Event::Audit { lacks, mistakes }
}

fn audit_case(task: &Task, case: &Case) -> Result<(), String> {
    let text = case.print();
    let blame = |lack: &str| format!("{lack}: {}", text.chars().take(200).collect::<String>());
    if !case.is_gradable() {
        return Err(blame("a generated input breaks the rules or the bounds"));
    }
    if case.work() <= 20_000
        && !(task.read)(&Source::new(&text)).is_ok_and(|read| read.bytes() == case.bytes())
    {
        return Err(blame("an input does not read back as it was printed"));
    }
    case.check(case.right_answer()).map_err(|flaw| {
        blame(&format!("the checker rejects the judge's own answer ({})", flaw.message))
    })
}

fn audit_shape(task: &Task, shape: &AnyShape, seed: u64) -> Result<(), String> {
    // Shrinking and growth may ask for any size.
    for size in (AnyShape::LEAST_SIZE..40)
        .chain([task.largest - 1, task.largest])
        .filter(|&size| size <= task.largest)
    {
        if !shape.build(size, seed).is_gradable() {
            return Err(format!("breaks the rules or the bounds at size {size}"));
        }
    }
    let case = shape.build(shape.size, seed);
    let explored = case.explored();
    // Where reads are limited, to leave most of an input unexplored is the task.
    let limits_reads = case.check_reads(u64::MAX).is_err();
    if explored * 5 < case.size() && !limits_reads {
        return Err(format!("is hardly explored: {explored} of {}", case.summary()));
    }
    Ok(())
}
