//! An exercise's kept solutions, as `.kata/attempts/NAME/N-LABEL.rs` with `N-modules/` beside it.
//!
//! The folder alone says all there is to know, so attempts outlive the progress file.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result};
use kata_report::Verdict;

use super::work::Work;
use crate::grading::read_tree;
use crate::{files, kata_dir};

/// The number of the last code that was graded and did not pass. The next such code replaces it.
pub const IN_PROGRESS: u32 = 0;
/// Each holds an attempt's number. A replacement removes the first, so that is always the newer.
const LAST_GRADED: &str = "last-graded";
const LAST_REPLACED: &str = "last-replaced";

#[derive(Clone)]
pub struct Attempt {
    pub number: u32,
    /// Its verdict when it was kept, or "unchecked".
    pub label: String,
    pub path: PathBuf,
}

impl Attempt {
    pub fn read(&self) -> Result<Work> {
        let solution =
            fs::read(&self.path).with_context(|| format!("cannot read {}", self.path.display()))?;
        let dir = self.modules_dir();
        let modules = if dir.exists() { read_tree(&dir, &|_, _| true)? } else { Vec::new() };
        Ok(Work { solution, modules })
    }

    pub fn holds(&self, work: &Work) -> bool {
        self.read().is_ok_and(|kept| kept == *work)
    }

    pub fn passed(&self) -> bool {
        self.label == Verdict::Pass.name()
    }

    pub fn kept_at(&self) -> Option<u64> {
        let modified = fs::metadata(&self.path).and_then(|file| file.modified()).ok()?;
        Some(modified.duration_since(UNIX_EPOCH).ok()?.as_secs())
    }

    fn modules_dir(&self) -> PathBuf {
        self.path.with_file_name(format!("{}-modules", self.number))
    }

    /// `solution.rs` goes last, since it is what makes an attempt exist.
    fn write(&self, work: &Work) -> Result<()> {
        let _ = fs::remove_dir_all(self.modules_dir());
        work.write_modules(&self.modules_dir())?;
        Ok(files::write(&self.path, &work.solution)?)
    }

    fn remove(&self) {
        let _ = fs::remove_file(&self.path).and_then(|()| fs::remove_dir_all(self.modules_dir()));
    }
}

pub struct Attempts {
    kata_dir: PathBuf,
    dir: PathBuf,
    /// The folder, as messages name it.
    pub shown_dir: String,
}

impl Attempts {
    pub fn new(kata_dir: &Path, exercise: &str) -> Self {
        let (dir, shown_dir) =
            (kata_dir.join("attempts").join(exercise), format!(".kata/attempts/{exercise}/"));
        Self { kata_dir: kata_dir.into(), dir, shown_dir }
    }

    /// In order of number.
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
            .with_context(|| format!("cannot read {}", self.shown_dir))?;
        let mut attempts: Vec<_> = entries.iter().filter_map(|entry| parse(entry.path())).collect();
        attempts.sort_by(|a, b| (a.number, &a.label).cmp(&(b.number, &b.label)));
        Ok(attempts)
    }

    /// The code last graded or replaced, passing over what is in place already where there is more.
    pub fn latest(&self, in_place: &Work) -> Result<Option<Attempt>> {
        let all = self.all()?;
        let noted = |file| all.iter().find(|attempt| self.noted(file) == Some(attempt.number));
        // The first release noted no grading, but a pass that it kept later is the newer file.
        let written = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
        let later =
            all.last().filter(|it| written(&it.path) > written(&self.dir.join(LAST_REPLACED)));
        let choices = [noted(LAST_GRADED).or(later), noted(LAST_REPLACED), all.last()];
        let mut choices = choices.iter().flatten().copied();
        Ok(choices.clone().find(|attempt| !attempt.holds(in_place)).or(choices.next()).cloned())
    }

    /// The code that was in place when this folder was last written, as far as it tells.
    pub fn last_in_place(&self, is_solved: bool) -> Result<Option<Attempt>> {
        let (all, number) = (self.all()?, self.noted(LAST_GRADED));
        let last_pass = all.iter().rfind(|attempt| is_solved && attempt.passed());
        Ok(all.iter().find(|attempt| Some(attempt.number) == number).or(last_pass).cloned())
    }

    /// A pass is kept for good, and other code until the next is graded.
    pub fn keep_graded(&self, work: &Work, verdict: Option<Verdict>) -> Result<()> {
        let (all, label) = (self.all()?, label(verdict));
        let same = all.iter().rfind(|attempt| attempt.holds(work));
        let is_labelled = |same: &Attempt| verdict.is_none() || same.label == label;
        if same.is_some_and(|it| is_labelled(it) && self.noted(LAST_GRADED) == Some(it.number)) {
            return Ok(());
        }
        let _lock = self.lock()?;
        if same.is_some_and(|same| same.number != IN_PROGRESS) {
            return self.note(LAST_GRADED, &self.keep(work, label)?);
        }
        // Code that is far shorter is a new beginning, as after `git reset`, and no further edit.
        for old in self.in_progress()? {
            let old_work = old.read()?;
            if work.solution.len() * 2 < old_work.solution.len() {
                self.keep(&old_work, &old.label)?;
            }
        }
        let replaced = self.in_progress()?;
        let attempt = match verdict {
            Some(Verdict::Pass) => self.keep(work, label)?,
            _ => self.write(IN_PROGRESS, work, label)?,
        };
        for old in replaced.iter().filter(|old| old.path != attempt.path) {
            match attempt.number {
                IN_PROGRESS => fs::remove_file(&old.path)?,
                _ => old.remove(),
            }
        }
        self.note(LAST_GRADED, &attempt)
    }

    pub fn keep_replaced(&self, work: &Work, verdict: Option<Verdict>) -> Result<Attempt> {
        let _lock = self.lock()?;
        let attempt = self.keep(work, label(verdict))?;
        self.note(LAST_REPLACED, &attempt)?;
        let _ = fs::remove_file(self.dir.join(LAST_GRADED));
        Ok(attempt)
    }

    /// Keeps what was in a file that is no part of an attempt, and returns the copy's shown path.
    pub fn keep_other_file(&self, file: &Path, bytes: &[u8]) -> Result<String> {
        let (_lock, name) = (self.lock()?, file.file_name().unwrap_or_default());
        let name = files::unused_name(&self.dir, &|at| format!("repaired/{at}-{}", name.display()));
        files::write(&self.dir.join(&name), bytes)?;
        Ok(format!("{}{name}", self.shown_dir))
    }

    /// Adds those of `other` that are not here yet.
    pub fn import(&self, other: &Self) -> Result<()> {
        let mut attempts = other.all()?;
        attempts.sort_by_key(|attempt| attempt.number == IN_PROGRESS);
        for attempt in attempts {
            let (_lock, work) = (self.lock()?, attempt.read()?);
            if !self.all()?.iter().any(|own| own.holds(&work)) {
                let copy =
                    fs::File::options().write(true).open(self.keep(&work, &attempt.label)?.path);
                copy?.set_modified(fs::metadata(&attempt.path)?.modified()?)?;
            }
        }
        Ok(())
    }

    fn lock(&self) -> Result<kata_dir::Lock> {
        kata_dir::lock(&self.kata_dir, &self.dir)
    }

    fn in_progress(&self) -> Result<Vec<Attempt>> {
        Ok(self.all()?.into_iter().filter(|attempt| attempt.number == IN_PROGRESS).collect())
    }

    fn noted(&self, file: &str) -> Option<u32> {
        fs::read_to_string(self.dir.join(file)).ok()?.trim().parse().ok()
    }

    fn note(&self, file: &str, attempt: &Attempt) -> Result<()> {
        if file == LAST_REPLACED || self.noted(file) != Some(attempt.number) {
            files::write(&self.dir.join(file), format!("{}\n", attempt.number).as_bytes())?;
        }
        Ok(())
    }

    /// Keeps `work` for good. The same code is kept once, under one number. Needs the lock.
    fn keep(&self, work: &Work, label: &str) -> Result<Attempt> {
        let all = self.all()?;
        match all.iter().rfind(|attempt| attempt.holds(work)) {
            Some(same) if same.number != IN_PROGRESS => {
                let relabelled = self.named(same.number, label);
                if label == UNCHECKED || relabelled.path.exists() {
                    return Ok(same.clone());
                }
                fs::rename(&same.path, &relabelled.path)?;
                Ok(relabelled)
            }
            in_progress => {
                let number = all.last().map_or(0, |last| last.number).checked_add(1);
                let attempt = self.write(number.context("no number is left")?, work, label)?;
                in_progress.inspect(|old| old.remove());
                Ok(attempt)
            }
        }
    }

    fn write(&self, number: u32, work: &Work, label: &str) -> Result<Attempt> {
        let attempt = self.named(number, label);
        attempt.write(work).with_context(|| format!("cannot write to {}", self.shown_dir))?;
        Ok(attempt)
    }

    fn named(&self, number: u32, label: &str) -> Attempt {
        Attempt { number, label: label.into(), path: self.dir.join(format!("{number}-{label}.rs")) }
    }
}

const UNCHECKED: &str = "unchecked";

fn label(verdict: Option<Verdict>) -> &'static str {
    verdict.map_or(UNCHECKED, Verdict::name)
}
