//! The yardstick: `rustlings run` on a community exercise with one test.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::scratch::{Scratch, shell_command};
use super::timing::time;
use crate::workspace::Exercise;

const SOURCE: &str = "bench/rustlings.rs";
// The second exercise keeps rustlings from its end-of-course check of everything.
const INFO: &str = r#"format_version = 1
exercises = [{ name = "timed", hint = "None." }, { name = "later", hint = "None." }]
"#;
const MANIFEST: &str = r#"bin = [{ name = "timed", path = "exercises/timed.rs" }, { name = "later", path = "exercises/later.rs" }]
package = { name = "exercises", edition = "2024" }
"#;

pub struct Peer<'a> {
    scratch: &'a Scratch,
    dir: PathBuf,
    /// The one that holds the same function for rustlings.
    pub exercise: &'a Exercise,
    pub version: String,
}

impl<'a> Peer<'a> {
    pub fn set_up(scratch: &'a Scratch) -> Result<Self> {
        let version = shell_command("rustlings", &["--version"], &scratch.dir).output();
        let version = version
            .context("rustlings is not on the PATH; run `cargo install --locked rustlings`")?
            .stdout;
        let exercise =
            scratch.workspace.exercises.iter().find(|exercise| exercise.dir.join(SOURCE).is_file());
        let exercise = exercise.with_context(|| format!("no exercise has a {SOURCE}"))?;
        let dir = scratch.dir.join("rustlings");
        fs::create_dir_all(dir.join("exercises"))?;
        for (file, text) in [
            ("info.toml", INFO),
            ("Cargo.toml", MANIFEST),
            ("exercises/later.rs", "fn main() {}\n"),
        ] {
            fs::write(dir.join(file), text)?;
        }
        let peer = Self {
            scratch,
            dir,
            exercise,
            version: String::from_utf8_lossy(&version).trim().into(),
        };
        peer.edit_and_run()?;
        Ok(peer)
    }

    /// In seconds, as is [`Self::install`].
    pub fn edit_and_run(&self) -> Result<f64> {
        let source = self.scratch.edited(self.exercise, &self.exercise.read(SOURCE)?)?;
        fs::write(self.dir.join("exercises/timed.rs"), source)?;
        Ok(time(shell_command("rustlings", &["run", "timed"], &self.dir), 0)?.exit)
    }

    /// Offline, so that it times no download. It needs an earlier install's downloads.
    pub fn install(&self) -> Result<f64> {
        let version = self.version.replace(' ', "@");
        let arguments =
            ["install", "--locked", "--offline", "--force", "--root", "installed", &version];
        Ok(time(shell_command("cargo", &arguments, &self.scratch.dir), 0)?.exit)
    }
}
