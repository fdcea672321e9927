//! Runs cargo, and reads what its JSON messages say.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use kata_judge::os;
use serde::Deserialize;

use super::diagnostics::Diagnostic;

/// The cargo that started this program, which saves a trip through rustup.
pub fn program() -> OsString {
    env::var_os("CARGO").unwrap_or_else(|| "cargo".into())
}

/// A tool that runs in `dir`, and reads no keys.
pub fn tool(program: impl Into<OsString>, dir: &Path) -> Command {
    let mut command = Command::new(program.into());
    command.current_dir(dir).stdin(Stdio::null());
    command
}

/// The text of the configuration files that cargo reads when it runs in `dir`.
fn configuration(dir: &Path) -> String {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let folders = dir.ancestors().map(|dir| dir.join(".cargo")).chain(home);
    let files = folders.flat_map(|folder| [folder.join("config.toml"), folder.join("config")]);
    files.filter_map(|file| fs::read_to_string(file).ok()).collect()
}

/// A text that changes when cargo might choose another compiler, target or linker.
pub fn tools(root: &Path) -> String {
    let installed = fs::metadata(program()).and_then(|cargo| cargo.modified()).ok();
    let chooses = |name: &str| {
        ["RUSTC", "CARGO_BUILD_RUSTC", "CARGO_BUILD_TARGET"].contains(&name)
            || name.ends_with("_LINKER")
    };
    let variables: BTreeSet<_> =
        env::vars_os().filter(|(name, _)| name.to_str().is_some_and(chooses)).collect();
    format!("{installed:?} {variables:?} {}", configuration(root))
}

/// Where cargo builds the workspace at `root`.
pub fn target_dir(root: &Path) -> Result<PathBuf> {
    #[derive(Deserialize)]
    struct Metadata {
        target_directory: PathBuf,
    }
    let chosen = ["CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR"].into_iter().find_map(env::var_os);
    if let Some(dir) = chosen.filter(|dir| !dir.is_empty()) {
        return Ok(std::path::absolute(dir)?);
    }
    // Asking cargo takes as long as a whole unchanged `check`.
    if !configuration(root).contains("target-dir") {
        return Ok(root.join("target"));
    }
    let json = output(tool(program(), root).args(["metadata", "--no-deps", "--format-version=1"]))?;
    Ok(serde_json::from_str::<Metadata>(&json)?.target_directory)
}

#[derive(Deserialize)]
pub struct Message {
    pub target: Option<Target>,
    pub executable: Option<PathBuf>,
    #[serde(default)]
    pub filenames: Vec<PathBuf>,
    /// What a build script set with `rustc-env`.
    #[serde(default)]
    pub env: Vec<(String, String)>,
    message: Option<Diagnostic>,
}

#[derive(Deserialize)]
pub struct Target {
    pub name: String,
}

/// Runs a cargo command that was given `--message-format=json`.
pub fn build(command: &mut Command) -> Result<Vec<Message>> {
    Ok(messages(&output(command)?))
}

fn messages(json: &str) -> Vec<Message> {
    json.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

fn output(command: &mut Command) -> Result<String> {
    let started = os::spawn(command.stdout(Stdio::piped()).stderr(Stdio::piped()));
    let output = started.context("cannot start cargo")?.wait_with_output()?;
    let json = String::from_utf8_lossy(&output.stdout).into_owned();
    ensure!(output.status.success(), {
        let diagnostics = messages(&json).into_iter().filter_map(|line| line.message);
        let errors: String =
            diagnostics.filter(Diagnostic::is_error).map(|it| it.rendered).collect();
        let said = String::from_utf8_lossy(&output.stderr);
        format!("\n{}", if errors.is_empty() { said.trim_end() } else { errors.trim_end() })
    });
    Ok(json)
}
