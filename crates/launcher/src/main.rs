//! Starts `kata`, after asking cargo to build it if one of its files has changed.
//!
//! This has no dependencies, so cargo need not read fifty manifests before every command. It also
//! lets the alias be quiet while a build still shows its progress.

use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::{env, fs, io};

const SOURCES: [&str; 4] = ["Cargo.toml", "Cargo.lock", "crates", "xtask"];

fn main() {
    process::exit(launch().unwrap_or_else(|error| {
        eprintln!("error: cannot start the command: {error}");
        2
    }))
}

fn launch() -> io::Result<i32> {
    let launcher = env::current_exe()?;
    let kata = launcher.with_file_name(format!("kata{}", env::consts::EXE_SUFFIX));
    let record = launcher.with_file_name("kata.built-from");
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join("../..");

    // Cargo rebuilds the launcher for a new compiler or new settings, so it stands for those.
    let mut sources = describe(&launcher);
    sources.extend(SOURCES.map(|source| describe(&root.join(source))));
    let state = || format!("{sources}{}", describe(&kata));
    if fs::read_to_string(&record).ok() != Some(state()) {
        let mut cargo = command(env::var_os("CARGO").unwrap_or("cargo".into()).as_ref());
        if !cargo.args(["build", "--profile", "kata", "--package", "xtask"]).status()?.success() {
            return Ok(2);
        }
        fs::write(&record, state())?;
    }
    hand_over(command(&kata).args(env::args_os().skip(1)))
}

/// The path, size and modification time of each file at or below `path`.
fn describe(path: &Path) -> String {
    let is_read = |path: &PathBuf| !path.ends_with("node_modules") && !path.ends_with("tests");
    match path.metadata() {
        Ok(folder) if folder.is_dir() => {
            let paths =
                fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path());
            paths.filter(is_read).map(|path| describe(&path)).collect()
        }
        Ok(file) => format!("{} {} {:?}\n", path.display(), file.len(), file.modified()),
        Err(_) => String::new(),
    }
}

/// Without the variables that describe this package, which would make build scripts run again.
fn command(program: &Path) -> Command {
    let mut command = Command::new(program);
    let is_ours =
        |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_ours)) {
        command.env_remove(name);
    }
    command
}

/// Signals then reach the command itself.
#[cfg(unix)]
fn hand_over(kata: &mut Command) -> io::Result<i32> {
    Err(std::os::unix::process::CommandExt::exec(kata))
}

#[cfg(not(unix))]
fn hand_over(kata: &mut Command) -> io::Result<i32> {
    Ok(kata.status()?.code().unwrap_or(2))
}
