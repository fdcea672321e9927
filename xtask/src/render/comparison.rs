//! A solution beside the reference.

use console::{measure_text_width, style};
use kata_report::words::{bytes, duration, inert, number};
use kata_report::{ComparedExample, ComparedSize, Usage, Verdict};

use super::{heading, table, verdict_sign, verdict_word, wrap};

/// `text` after `lead`, with its further lines set in as far.
fn hanging(lead: &str, text: &str, width: usize) -> String {
    let lines = wrap(text, width.saturating_sub(lead.len()));
    format!("{lead}{}", lines.join(&format!("\n{}", " ".repeat(lead.len()))))
}

pub fn answers(examples: &[ComparedExample], width: usize) -> String {
    let mut rows = vec![heading(&["Example", "Yours", "Reference", ""])];
    let mut stacked = Vec::new();
    for example in examples {
        let remark = match (example.verdict, example.same) {
            (Verdict::Pass, true) => "same".into(),
            (Verdict::Pass, false) => "differ, both right".into(),
            (verdict, _) => verdict_word(verdict),
        };
        let (name, remark) =
            (example.name.replace('_', " "), format!("{} {remark}", verdict_sign(example.verdict)));
        let yours = example.yours.clone().unwrap_or("no answer".into());
        stacked.push(format!("  {}  {remark}", style(&name).bold()));
        stacked.push(hanging("    yours      ", &yours, width));
        stacked
            .extend((!example.same).then(|| hanging("    reference  ", &example.reference, width)));
        rows.push(vec![name, yours, example.reference.clone(), remark]);
    }
    let lines = table(&rows, usize::MAX);
    if lines.iter().all(|line| measure_text_width(line) <= width) { lines } else { stacked }
        .join("\n")
}

pub fn costs(sizes: &[ComparedSize], width: usize) -> String {
    let figures =
        |usage: Usage| [number(usage.steps), duration(usage.cpu_nanos), bytes(usage.peak_bytes)];
    let mut parts = Vec::new();
    let shapes = sizes.chunk_by(|a, b| a.shape == b.shape);
    for shape in shapes.filter(|shape| shape.iter().any(|size| size.yours.is_ok())) {
        let mut rows = vec![heading(&["Size", "Operations", "CPU time", "Peak memory"])];
        for size in shape {
            let yours = size
                .yours
                .map_or_else(|verdict| [verdict_word(verdict), "-".into(), "-".into()], figures);
            let pairs = yours
                .into_iter()
                .zip(figures(size.reference))
                .map(|(yours, reference)| format!("{yours} / {reference}"));
            let size = size.summary.split(", ").take(1).map(String::from);
            rows.push(size.chain(pairs).collect());
        }
        let title = hanging("  ", &format!("Yours / the reference, on {}", shape[0].shape), width);
        parts.push(format!("{title}\n{}", table(&rows, 0).join("\n")));
    }
    parts.join("\n\n")
}

/// Side by side where both fit, and otherwise one above the other.
pub fn sources(yours: &str, reference: &str, width: usize) -> String {
    let column = |title: &str, source: &str| {
        heading(&[title])
            .into_iter()
            .chain(inert(source).lines().map(String::from))
            .collect::<Vec<_>>()
    };
    let (left, right) = (column("Yours", yours), column("The reference", reference));
    let line = |lines: &[String], index: usize| lines.get(index).cloned().unwrap_or_default();
    let rows: Vec<_> = (0..left.len().max(right.len()))
        .map(|index| vec![line(&left, index), "│".into(), line(&right, index)])
        .collect();
    let beside = table(&rows, usize::MAX);
    if beside.iter().all(|line| measure_text_width(line) <= width) {
        return beside.join("\n");
    }
    let stacked = [left, vec![String::new()], right].concat();
    stacked.iter().map(|line| folded(line, width)).collect::<Vec<_>>().join("\n")
}

/// A line of code, broken where it is too long so that it still reads as code.
fn folded(line: &str, width: usize) -> String {
    let code = line.trim_start_matches(' ');
    let indent = " ".repeat(2 + line.len() - code.len());
    let more = if code.starts_with("//") { "// " } else { "    " };
    let room = width.saturating_sub(indent.len());
    let parts = if measure_text_width(code) <= room {
        vec![code.into()]
    } else {
        wrap(code, room.saturating_sub(more.len()))
    };
    format!("{indent}{}", parts.join(&format!("\n{indent}{more}"))).trim_end().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_goes_on_as_a_comment_or_set_in() {
        assert_eq!(folded("  // one two three", 18), "    // one two\n    // three");
        assert_eq!(folded("let a = one + two;", 18), "  let a = one\n      + two;");
        assert_eq!(folded("let a = one + two;", 20), "  let a = one + two;");
    }
}
