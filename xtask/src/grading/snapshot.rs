//! The code that is graded, and how it is to be compiled.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::sources::{Files, digest_files, read_tree};
use crate::workspace::Exercise;

/// Whose code runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Code<'a> {
    Solution,
    Reference,
    /// This text in the place of `solution.rs`, which is neither read nor written.
    Known(&'a [u8]),
}

impl Code<'_> {
    pub fn name(self) -> &'static str {
        match self {
            Self::Solution => "solution",
            Self::Reference => "reference",
            Self::Known(_) => "known",
        }
    }
}

/// What the compiler is told. Neither the environment nor cargo's configuration has a say in it.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub overflow_checks: bool,
    pub debug_assertions: bool,
    pub count_steps: bool,
    /// Slower to build, but able to tell the line that an address belongs to.
    pub line_tables: bool,
    /// A further package in `crates/` that the code may use.
    pub runtime: Option<&'static str>,
}

impl Settings {
    const GRADED: Self = Self {
        overflow_checks: true,
        debug_assertions: false,
        count_steps: true,
        line_tables: false,
        runtime: None,
    };
}

/// An exercise's `src/` at one moment. The worker is built from this copy, so a verdict is about
/// exactly these bytes, whatever is saved meanwhile.
#[derive(Clone)]
pub struct Snapshot {
    /// The graded file and its modules. Paths are relative to `src/`.
    pub files: Files,
    /// Equal for equal files.
    pub key: String,
    pub settings: Settings,
    /// Code with one role is built in one folder, where the compiler reuses its last work.
    pub(super) role: &'static str,
    pub(super) entry_file: &'static str,
}

impl Snapshot {
    pub fn take(exercise: &Exercise, code: Code) -> Result<Self> {
        let src = exercise.dir.join("src");
        let entry_file = if code == Code::Reference { "reference.rs" } else { "solution.rs" };
        let files = match code {
            Code::Solution => read_tree(&src, &|path, is_folder| is_folder || is_learners(path))?,
            Code::Reference => {
                let bytes = fs::read(src.join(entry_file)).with_context(|| {
                    format!("cannot read {}", exercise.shown_path("src/reference.rs"))
                })?;
                vec![(entry_file.into(), bytes)]
            }
            Code::Known(text) => vec![(entry_file.into(), text.to_vec())],
        };
        let key = digest_files(&files);
        Ok(Self { files, key, settings: Settings::GRADED, role: code.name(), entry_file })
    }

    /// The same settings for other files, under a role of their own.
    pub fn altered(&self, role: &'static str, files: Files) -> Self {
        Self { key: digest_files(&files), files, role, ..*self }
    }

    /// The same files, compiled in another way.
    pub fn with(&self, settings: Settings) -> Self {
        Self { settings, ..self.clone() }
    }

    /// The graded file's bytes, if there was such a file.
    pub fn source(&self) -> Option<&[u8]> {
        let entry = self.files.iter().find(|(path, _)| path == Path::new(self.entry_file));
        entry.map(|(_, bytes)| &bytes[..])
    }

    pub fn is_stub(&self, exercise: &Exercise) -> bool {
        self.source().is_some_and(|source| exercise.is_stub(source))
    }

    pub(super) fn is_solution(&self) -> bool {
        self.role == Code::Solution.name()
    }
}

fn is_learners(path: &Path) -> bool {
    path.extension().is_some_and(|end| end == "rs" || end == "txt")
        && !["lib.rs", "main.rs", "reference.rs"].map(Path::new).contains(&path)
}
