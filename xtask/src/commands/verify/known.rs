//! The solutions under an exercise's `known/`.

use std::fs;

use anyhow::{Context, Result};

use crate::workspace::Exercise;

/// In the place of a mistake, for a pass that costs too much.
pub const ABOVE_TARGET: &str = "above-target";

pub struct Known {
    pub file: String,
    pub source: String,
    pub verdict: String,
    /// The mistake that must be named, or [`ABOVE_TARGET`]. Empty for neither.
    pub detail: String,
}

pub fn known_solutions(exercise: &Exercise) -> Result<Vec<Known>> {
    let entries = fs::read_dir(exercise.dir.join("known")).into_iter().flatten().flatten();
    let mut files: Vec<_> =
        entries.map(|entry| format!("known/{}", entry.file_name().display())).collect();
    files.retain(|file| file.ends_with(".rs"));
    files.sort();
    let read = |file: String| {
        let source = exercise.read(&file)?;
        let header = source.lines().next().and_then(|line| line.strip_prefix("// expect:"));
        let expected = header
            .with_context(|| format!("{file} must begin with `// expect: VERDICT [MISTAKE]`"))?
            .trim();
        let (verdict, detail) = expected.split_once(' ').unwrap_or((expected, ""));
        Ok(Known { verdict: verdict.into(), detail: detail.trim().into(), file, source })
    };
    files.into_iter().map(read).collect()
}
