//! A scratch copy of the workspace, as a fresh clone has it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

/// Copies are taken from a pool and share a target folder, so that little is built twice.
pub struct Sandbox {
    pub root: PathBuf,
    _lease: File,
}

/// A finished command.
#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn pool() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("sandboxes")
}

/// One of an exercise's known solutions.
pub fn known(exercise: &str, name: &str) -> String {
    fs::read_to_string(checkout().join(format!("problems/{exercise}/known/{name}.rs"))).unwrap()
}

pub fn reference(exercise: &str) -> String {
    fs::read_to_string(checkout().join(format!("problems/{exercise}/src/reference.rs"))).unwrap()
}

/// The reference of `bfs`, with `statements` at the top of its function.
pub fn bfs_with(statements: &str) -> String {
    reference("bfs").replacen(
        "-> Vec<usize> {\n",
        &format!("-> Vec<usize> {{\n    {statements}\n"),
        1,
    )
}

impl Sandbox {
    pub fn new() -> Self {
        fs::create_dir_all(pool()).unwrap();
        let lease = |slot: usize| {
            let lock = File::create(pool().join(format!("{slot}.lock"))).unwrap();
            lock.try_lock().ok().map(|()| (format!("my kata {slot}"), lock))
        };
        let (name, lease) = (0..).find_map(lease).unwrap();
        let root = pool().join(&name);
        let _ = fs::remove_dir_all(&root);
        for reports in
            fs::read_dir(pool().join("target/kata-cache/checkouts")).into_iter().flatten().flatten()
        {
            if reports.file_name().to_string_lossy().starts_with(&format!("{name}-")) {
                fs::remove_dir_all(reports.path()).unwrap();
            }
        }
        for part in [".cargo", "Cargo.toml", "Cargo.lock", "crates", "problems", "xtask"] {
            copy(&checkout().join(part), &root.join(part));
        }
        for exercise in fs::read_dir(root.join("problems"))
            .unwrap()
            .flatten()
            .filter(|entry| entry.path().join("skeleton.rs").is_file())
        {
            fs::copy(exercise.path().join("skeleton.rs"), exercise.path().join("src/solution.rs"))
                .unwrap();
        }
        Self { root, _lease: lease }
    }

    pub fn solution_path(&self, exercise: &str) -> PathBuf {
        self.root.join(format!("problems/{exercise}/src/solution.rs"))
    }

    pub fn write_solution(&self, exercise: &str, source: impl AsRef<[u8]>) {
        fs::write(self.solution_path(exercise), source).unwrap();
    }

    /// `program`, set to run at the root with the shared target folder and no colour.
    pub fn program(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(&self.root).stdin(Stdio::null());
        command.env("CARGO_TARGET_DIR", pool().join("target")).env("CARGO", env!("CARGO"));
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        self.program(env!("CARGO_BIN_EXE_kata"), arguments)
    }

    pub fn kata(&self, arguments: &[&str]) -> Ran {
        Ran::from(&mut self.command(arguments))
    }

    /// Writes a solution, and returns the JSON of its check.
    pub fn grade(&self, exercise: &str, source: impl AsRef<[u8]>) -> Value {
        self.write_solution(exercise, source);
        self.kata(&["check", exercise, "--json"]).json()
    }
}

impl From<&mut Command> for Ran {
    fn from(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes: Vec<u8>| String::from_utf8(bytes).expect("the output is UTF-8");
        Self {
            status: output.status.code().unwrap_or(-1),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Ran {
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|_| panic!("not one JSON object: {self:#?}"))
    }

    /// Asserts the exit status, and that each of `phrases` was printed, however it was wrapped.
    #[track_caller]
    pub fn expect(&self, status: i32, phrases: &[&str]) -> &Self {
        let printed = format!("{}\n{}", self.stdout, self.stderr);
        assert_eq!(self.status, status, "{printed}");
        let unwrapped = printed.split_whitespace().collect::<Vec<_>>().join(" ");
        for phrase in phrases {
            assert!(unwrapped.contains(phrase), "`{phrase}` is not in:\n{printed}");
        }
        self
    }
}

/// Keeps modification times, so that cargo finds the shared build fresh. The checkout's own
/// solutions are never read.
pub fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        for entry in fs::read_dir(from).unwrap().flatten() {
            let name = entry.file_name();
            let is_skipped = |name: &str| {
                name.starts_with('.') || ["node_modules", "target", "solution.rs"].contains(&name)
            };
            if !name.to_str().is_some_and(is_skipped) {
                copy(&entry.path(), &to.join(name));
            }
        }
    } else {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::write(to, fs::read(from).unwrap()).unwrap();
        File::options()
            .write(true)
            .open(to)
            .unwrap()
            .set_modified(from.metadata().unwrap().modified().unwrap())
            .unwrap();
    }
}
