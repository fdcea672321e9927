//! Words that several of the practice commands share.

use anyhow::{Context, Result};
use console::{measure_text_width, style};
use kata_report::Verdict;

use super::{command, markdown, table, verdict_sign, verdict_word, wrap};
use crate::console_io::width;
use crate::store::{Attempt, State};
use crate::workspace::Exercise;

pub fn paragraph(text: &str) -> String {
    wrap(text, width()).join("\n")
}

/// Commands to go on with, each given as its purpose and what follows the program's name.
pub fn next_steps(steps: &[(&str, String)]) -> String {
    let row = |(purpose, rest): &(&str, String)| vec![format!("{purpose}:"), command(rest)];
    let rows: Vec<_> = steps.iter().map(row).collect();
    let lines = table(&rows, usize::MAX);
    if lines.iter().all(|line| measure_text_width(line) <= width()) {
        return lines.join("\n");
    }
    // The terminal would break a command anywhere.
    rows.iter().map(|row| format!("  {}", row.join("\n    "))).collect::<Vec<_>>().join("\n")
}

pub fn solution_file(exercise: &Exercise) -> String {
    style(exercise.shown_path("src/solution.rs")).cyan().to_string()
}

/// Its sign and its word.
pub fn state(state: State) -> (String, String) {
    match state {
        State::Stub => (verdict_sign(Verdict::Todo), verdict_word(Verdict::Todo)),
        State::Unchecked => ("?".into(), "unchecked".into()),
        State::Checked(verdict) => (verdict_sign(verdict), verdict_word(verdict)),
    }
}

/// What follows the program's name to bring `attempt` back.
pub fn restore_command(exercise: &Exercise, attempt: &Attempt) -> String {
    format!("restore {} {}", exercise.name, attempt.number)
}

/// One section of the lesson, with its heading, as Markdown.
pub fn lesson_section(exercise: &Exercise, title: &str) -> Result<String> {
    let lesson = exercise.read("README.md")?;
    let body = markdown::section(&lesson, title)
        .with_context(|| format!("{} has no `## {title}`", exercise.shown_path("README.md")))?;
    Ok(format!("## {title}\n\n{body}"))
}
