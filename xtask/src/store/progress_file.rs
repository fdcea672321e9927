//! Reads and rewrites `progress.json`. Where that fails, a command goes on and warns afterwards.

use std::cell::{Cell, RefCell};
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use console::style;
use kata_report::words::inert;

use super::progress::{FORMAT, Progress, Unreadable};
use crate::{files, kata_dir};

/// Prints its warnings to standard error when dropped, so that they follow a command's output.
pub struct ProgressFile {
    dir: PathBuf,
    /// Progress that could not be written still lasts as long as the command.
    unsaved: RefCell<Option<Progress>>,
    warnings: RefCell<Vec<String>>,
    warnings_told: Cell<usize>,
}

impl ProgressFile {
    pub fn new(dir: PathBuf) -> Self {
        let (unsaved, warnings, warnings_told) = Default::default();
        Self { dir, unsaved, warnings, warnings_told }
    }

    /// `None` where it cannot be used. Nothing is changed or said.
    pub fn peek(&self) -> Option<Progress> {
        self.read().ok()?.ok()
    }

    /// `change` may be called more than once, each time on a fresh copy.
    pub fn update(&self, change: &dyn Fn(&mut Progress)) -> Progress {
        let changed = |mut progress| {
            change(&mut progress);
            progress
        };
        let (found, unsaved) = (self.peek(), self.unsaved.take());
        // Most commands change nothing, and need neither the lock nor a write.
        if let Some(found) = &found
            && changed(found.clone()) == *found
            && unsaved.is_none()
        {
            return found.clone();
        }
        let in_memory = unsaved.or(found).unwrap_or_default();
        self.rewrite(change).unwrap_or_else(|error| {
            self.warn(format!("progress is not being recorded: {error:#}"));
            self.unsaved.borrow_mut().insert(changed(in_memory)).clone()
        })
    }

    pub fn warn(&self, warning: String) {
        let warning = format!("warning: {}", inert(&warning));
        if !self.warnings.borrow().contains(&warning) {
            self.warnings.borrow_mut().push(warning);
        }
    }

    pub fn warnings(&self) -> Vec<String> {
        self.warnings.borrow().clone()
    }

    /// Prints those that have not been printed.
    pub fn tell_warnings(&self) {
        let warnings = self.warnings.borrow();
        for warning in &warnings[self.warnings_told.replace(warnings.len())..] {
            tell!("{}", style(warning).for_stderr().yellow());
        }
    }

    fn path(&self) -> PathBuf {
        self.dir.join("progress.json")
    }

    fn read(&self) -> Result<Result<Progress, Unreadable>> {
        let bytes = files::read(&self.path()).context("cannot read .kata/progress.json")?;
        Ok(bytes.map_or_else(|| Ok(Progress::default()), |bytes| Progress::parse(&bytes)))
    }

    fn rewrite(&self, change: &dyn Fn(&mut Progress)) -> Result<Progress> {
        let _lock = kata_dir::lock(&self.dir, &self.path())?;
        let found = match self.read()? {
            Ok(progress) => progress,
            Err(Unreadable::Newer(format)) => bail!(
                ".kata/progress.json has format {format}, from a newer version, and was left \
                 alone. This version knows format {FORMAT}: update the workspace"
            ),
            Err(Unreadable::Damaged(cause)) => {
                self.set_aside(&cause)?;
                Progress::default()
            }
        };
        let mut progress = found.clone();
        change(&mut progress);
        if progress != found {
            files::write(&self.path(), progress.to_text().as_bytes())
                .context("cannot write .kata/progress.json")?;
        }
        Ok(progress)
    }

    fn set_aside(&self, cause: &serde_json::Error) -> Result<()> {
        let name =
            files::unused_name(&self.dir, &|number| format!("progress.damaged-{number}.json"));
        fs::rename(self.path(), self.dir.join(&name))
            .context(".kata/progress.json is damaged, and cannot be set aside")?;
        self.warn(format!(
            ".kata/progress.json was damaged ({cause}), and is now .kata/{name}. Times and due \
             dates start afresh; your solutions and saved attempts are untouched."
        ));
        Ok(())
    }
}

impl Drop for ProgressFile {
    fn drop(&mut self) {
        self.tell_warnings();
    }
}
