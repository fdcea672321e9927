//! Times whole commands, and prints each figure beside its goal.

use std::io::{BufRead, BufReader};
use std::process::{Command, Output, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

/// In seconds from the start.
#[derive(Clone, Copy)]
pub struct Timing {
    /// Until the first line of output, which for `check` is the verdict.
    pub answer: f64,
    pub exit: f64,
}

/// A timing counts only if the command ended with the expected status.
pub fn time(mut command: Command, status: i32) -> Result<Timing> {
    let start = Instant::now();
    let started = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let mut child = started.with_context(|| format!("cannot start {command:?}"))?;
    let mut lines = BufReader::new(child.stdout.take().context("it has no output")?).lines();
    let first = lines.next();
    let answer = start.elapsed().as_secs_f64();
    let printed: Vec<_> = first.into_iter().chain(lines).map_while(Result::ok).collect();
    let Output { status: ended, stderr, .. } = child.wait_with_output()?;
    let said = || format!("{}\n{}", printed.join("\n"), String::from_utf8_lossy(&stderr));
    ensure!(ended.code() == Some(status), "{command:?} ended with {ended}:\n{}", said());
    Ok(Timing { answer, exit: start.elapsed().as_secs_f64() })
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

pub fn print_row(label: &str, timings: &[Timing], yardstick: f64, goal: f64) {
    let answer = median(timings.iter().map(|timing| timing.answer));
    let exit = median(timings.iter().map(|timing| timing.exit));
    let result = if answer / yardstick <= goal { "met" } else { "missed" };
    say!(
        "{label:<48} {:>6.0} ms / {:>5.0} ms = {:>4.2}  goal {goal:<4} {result:<6}  exit {:>4.2}",
        answer * 1e3,
        yardstick * 1e3,
        answer / yardstick,
        exit / yardstick
    );
}
