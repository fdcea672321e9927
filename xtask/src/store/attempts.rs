//! An exercise's kept solutions, as `.kata/attempts/NAME/N-LABEL.rs`.
//!
//! The folder alone says all there is to know, so attempts outlive the progress file.

use std::fs;
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result};
use kata_report::Verdict;

use crate::files::{self, Draft};
use crate::workspace::{Exercise, Workspace};

/// Holds the number of the attempt that `restore` brings back by default.
const LAST_REPLACED: &str = "last-replaced";

#[derive(Clone)]
pub struct Attempt {
    pub number: u32,
    /// Its verdict when it was kept, or "unchecked".
    pub label: String,
    pub path: PathBuf,
}

impl Attempt {
    pub fn read(&self) -> Result<Vec<u8>> {
        fs::read(&self.path).with_context(|| format!("cannot read {}", self.path.display()))
    }

    pub fn holds(&self, source: &[u8]) -> bool {
        fs::read(&self.path).is_ok_and(|kept| kept == source)
    }

    pub fn passed(&self) -> bool {
        self.label == Verdict::Pass.name()
    }

    pub fn kept_at(&self) -> Option<u64> {
        let modified = fs::metadata(&self.path).and_then(|file| file.modified()).ok()?;
        Some(modified.duration_since(UNIX_EPOCH).ok()?.as_secs())
    }
}

pub struct Attempts<'a> {
    exercise: &'a Exercise,
    kata_dir: PathBuf,
    dir: PathBuf,
}

impl<'a> Attempts<'a> {
    pub fn new(workspace: &Workspace, exercise: &'a Exercise) -> Self {
        let kata_dir = workspace.kata_dir();
        Self { exercise, dir: kata_dir.join("attempts").join(&exercise.name), kata_dir }
    }

    /// The folder, as messages name it.
    pub fn shown_dir(&self) -> String {
        format!(".kata/attempts/{}/", self.exercise.name)
    }

    /// Oldest first.
    pub fn all(&self) -> Result<Vec<Attempt>> {
        if !self.dir.exists() {
            return Ok(Vec::new());
        }
        let parse = |path: PathBuf| {
            let (number, label) =
                path.file_name()?.to_str()?.strip_suffix(".rs")?.split_once('-')?;
            Some(Attempt { number: number.parse().ok()?, label: label.into(), path })
        };
        let entries = fs::read_dir(&self.dir)
            .and_then(Iterator::collect::<Result<Vec<_>, _>>)
            .with_context(|| format!("cannot read {}", self.shown_dir()))?;
        let mut attempts: Vec<_> = entries.iter().filter_map(|entry| parse(entry.path())).collect();
        attempts.sort_by(|a, b| (a.number, &a.label).cmp(&(b.number, &b.label)));
        Ok(attempts)
    }

    /// The one last replaced, or else the newest.
    pub fn default_of<'b>(&self, attempts: &'b [Attempt]) -> Option<&'b Attempt> {
        let noted = fs::read_to_string(self.dir.join(LAST_REPLACED)).unwrap_or_default();
        attempts
            .iter()
            .find(|attempt| noted.trim().parse() == Ok(attempt.number))
            .or(attempts.last())
    }

    pub fn keep_pass(&self, source: &[u8]) -> Result<()> {
        let _lock = files::lock(&self.kata_dir)?;
        self.keep(source, Some(Verdict::Pass)).map(drop)
    }

    /// The only way in which a solution is overwritten. Returns the attempt that holds what was
    /// there, unless that was the stub or nothing. `verdict` is asked about the file as it stands.
    pub fn replace_solution(
        &self,
        source: &[u8],
        verdict: &dyn Fn() -> Option<Verdict>,
    ) -> Result<Option<Attempt>> {
        let (path, shown) =
            (self.exercise.solution_path(), self.exercise.shown_path("src/solution.rs"));
        let read = || files::read(&path).with_context(|| format!("cannot read {shown}"));
        let unwritable = || format!("cannot write {shown}, so it was left as it is");
        let draft = Draft::write(&path, source).with_context(unwritable)?;
        let (mut current, mut kept) = (read()?, None);
        loop {
            let is_work = |old: &&[u8]| !old.trim_ascii().is_empty() && !self.exercise.is_stub(old);
            if let Some(old) = current.as_deref().filter(is_work) {
                let unkept = || format!("{shown} was left as it is, because no copy could be kept");
                kept = Some(self.keep_replaced(old, verdict()).with_context(unkept)?);
            }
            // An editor may have saved while the copy went to the disk.
            let latest = read()?;
            if latest == current {
                draft.publish().with_context(unwritable)?;
                return Ok(kept);
            }
            current = latest;
        }
    }

    fn keep_replaced(&self, source: &[u8], verdict: Option<Verdict>) -> Result<Attempt> {
        let _lock = files::lock(&self.kata_dir)?;
        let attempt = self.keep(source, verdict)?;
        files::write(&self.dir.join(LAST_REPLACED), format!("{}\n", attempt.number).as_bytes())?;
        Ok(attempt)
    }

    /// The same code is kept once, and keeps its number. The caller holds the lock.
    fn keep(&self, source: &[u8], verdict: Option<Verdict>) -> Result<Attempt> {
        let attempts = self.all()?;
        let label = verdict.map_or("unchecked", Verdict::name);
        let named = |number| Attempt {
            number,
            label: label.into(),
            path: self.dir.join(format!("{number}-{label}.rs")),
        };
        let (attempt, written) = match attempts.iter().find(|attempt| attempt.holds(source)) {
            Some(same) if verdict.is_none() || named(same.number).path.exists() => {
                return Ok(same.clone());
            }
            Some(same) => (named(same.number), fs::rename(&same.path, named(same.number).path)),
            None => {
                let last = attempts.last().map_or(0, |last| last.number);
                let attempt = named(last.checked_add(1).context("no attempt number is left")?);
                let written = files::write(&attempt.path, source);
                (attempt, written)
            }
        };
        written.with_context(|| format!("cannot write to {}", self.shown_dir()))?;
        Ok(attempt)
    }
}
