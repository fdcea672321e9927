//! A fresh clone in a temporary folder, and the edits that a learner makes to it.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result};

use crate::grading::read_tree;
use crate::workspace::{Exercise, Workspace};

pub struct Scratch {
    pub dir: PathBuf,
    pub workspace: Workspace,
    edits: Cell<u32>,
}

/// A command in the environment of a learner's shell, which has none of `cargo run`'s variables.
pub fn shell_command(program: &str, arguments: &[&str], dir: &Path) -> Command {
    let mut command = Command::new(program);
    let is_cargos = |name: &str| name.starts_with("CARGO") && name != "CARGO_HOME";
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_cargos)) {
        command.env_remove(name);
    }
    command.args(arguments).current_dir(dir).stdin(Stdio::null());
    command
}

impl Scratch {
    pub fn copy_of(original: &Workspace) -> Result<Self> {
        let dir = env::temp_dir().join(format!("kata-bench-{}", process::id()));
        let root = dir.join("clone");
        let mut files = read_tree(&original.root, &|path, _| {
            !path.ends_with("target") && !path.ends_with("node_modules")
        })?;
        files.push((
            ".cargo/config.toml".into(),
            fs::read(original.root.join(".cargo/config.toml"))?,
        ));
        for (path, bytes) in files {
            fs::create_dir_all(root.join(&path).parent().unwrap_or(&root))?;
            fs::write(root.join(path), bytes)?;
        }
        let scratch = Self { dir, workspace: Workspace::open(&root)?, edits: Cell::new(0) };
        for exercise in &scratch.workspace.exercises {
            fs::copy(exercise.skeleton_path(), exercise.solution_path())?;
        }
        Ok(scratch)
    }

    pub fn xtask(&self, arguments: &[&str]) -> Command {
        shell_command("cargo", &[&["xtask"], arguments].concat(), &self.workspace.root)
    }

    /// A number that no edit or seed has used yet.
    pub fn fresh_number(&self) -> u32 {
        self.edits.replace(self.edits.get() + 1) + 1
    }

    /// `source` with one new line at the top of the exercise's function, which changes its machine code.
    pub fn edited(&self, exercise: &Exercise, source: &str) -> Result<String> {
        let skeleton = exercise.read("skeleton.rs")?;
        let head = skeleton
            .lines()
            .find_map(|line| line.trim().strip_prefix("pub fn ")?.split_inclusive('(').next());
        let start = head.and_then(|head| source.find(&format!("fn {head}")));
        let body = start.and_then(|start| Some(start + source[start..].find("{\n")? + 2));
        let (before, after) =
            source.split_at(body.context("a solution lacks its skeleton's function")?);
        Ok(format!("{before}    std::hint::black_box({});\n{after}", self.fresh_number()))
    }

    pub fn edit(&self, exercise: &Exercise, source: &str) -> Result<()> {
        Ok(fs::write(exercise.solution_path(), self.edited(exercise, source)?)?)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.dir);
    }
}
