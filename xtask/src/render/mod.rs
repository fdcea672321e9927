//! Findings as text and as JSON.
//!
//! Colours are the terminal's own red, green and cyan, which suit light and dark themes alike, and
//! always come with a word or a sign.

pub mod comparison;
pub mod json;
pub mod markdown;
pub mod practice;
pub mod report;
pub mod scoreboard;
pub mod times;

use console::{Alignment, Term, measure_text_width, style};
use kata_report::Verdict;

use crate::console_io::program;

pub fn verdict_sign(verdict: Verdict) -> String {
    match verdict {
        Verdict::Pass => style("✓").green().to_string(),
        Verdict::Todo => "·".into(),
        _ => style("✗").red().to_string(),
    }
}

pub fn verdict_word(verdict: Verdict) -> String {
    let word = style(verdict.name());
    match verdict {
        Verdict::Pass => word.green().bold(),
        Verdict::Todo => word,
        _ => word.red().bold(),
    }
    .to_string()
}

/// A command to suggest, given what follows the program's name.
pub fn command(rest: &str) -> String {
    style(format!("{} {rest}", program())).cyan().to_string()
}

/// Breaks `text` at spaces into lines of at most `width` columns, where its words allow.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let (mut line, mut used) = (String::new(), 0);
        for word in paragraph.split(' ') {
            let length = measure_text_width(word);
            if used > 0 && used + 1 + length > width {
                lines.push(std::mem::take(&mut line));
                used = 0;
            } else if used > 0 {
                line.push(' ');
                used += 1;
            }
            line.push_str(word);
            used += length;
        }
        lines.push(line);
    }
    lines
}

/// Puts `pieces` end to end, in lines of at most `width` columns where they allow.
pub fn join_to_fit<'a>(pieces: impl Iterator<Item = &'a str>, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces {
        match lines.last_mut() {
            Some(line)
                if measure_text_width(line) + measure_text_width(piece.trim_end()) <= width =>
            {
                *line += piece
            }
            _ => lines.push(piece.into()),
        }
    }
    lines
}

/// A line that is too long goes on in the next, and is broken between words.
pub fn fold(line: &str, columns: usize) -> Vec<String> {
    if measure_text_width(line) <= columns {
        return vec![line.into()];
    }
    let indent = " ".repeat((line.len() - line.trim_start().len()).min(columns / 2));
    wrap(line, columns - indent.len()).iter().map(|part| format!("{indent}{part}")).collect()
}

/// Prints to standard error. A terminal would break a long line inside a word.
pub fn tell_folded(text: &str) {
    let columns = Term::stderr().size_checked().map_or(usize::MAX, |size| size.1.into());
    text.lines().flat_map(|line| fold(line, columns)).for_each(|line| tell!("{line}"));
}

/// The first row of a table.
pub fn heading(cells: &[&str]) -> Vec<String> {
    cells.iter().map(|cell| style(cell).bold().to_string()).collect()
}

/// Rows with their columns lined up. Columns from `first_number` on are set to the right.
pub fn table(rows: &[Vec<String>], first_number: usize) -> Vec<String> {
    let width = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell| measure_text_width(cell)).max()
    };
    let widths: Vec<_> = (0..).map_while(width).collect();
    let pad = |(column, cell): (usize, &String)| {
        let side = if column < first_number { Alignment::Left } else { Alignment::Right };
        console::pad_str(cell, widths[column], side, None).into_owned()
    };
    let line = |row: &Vec<String>| Vec::from_iter(row.iter().enumerate().map(pad)).join("  ");
    rows.iter().map(|row| format!("  {}", line(row).trim_end())).collect()
}
