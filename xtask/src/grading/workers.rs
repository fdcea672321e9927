//! Compiles a snapshot into a worker.
//!
//! The sources are copied to the same path below a folder in the cache, so the compiler's messages
//! name the learner's own file. Text is only ever added after the last line.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::{env, fs, thread};

use anyhow::{Context, Result, bail};
use kata_judge::os;

use super::cache;
use super::checkout::Checkout;
use super::diagnostics::{Diagnostic, Span};
use super::libraries::{COUNT_STEPS, Libraries};
use super::observer::{Observer, Progress};
use super::snapshot::Snapshot;
use super::sources::digest;
use crate::workspace::Exercise;

const MAIN: &str = include_str!("../../templates/worker/main.rs.txt");
const ROOT_FOR_PLAIN: &str = include_str!("../../templates/glue/plain.rs.txt");
const ROOT_FOR_COMPLETED: &str = include_str!("../../templates/glue/completed.rs.txt");
const COMPLETION: &str = include_str!("../../templates/glue/completion.rs.txt");

/// Ways to bring in the worker's printing macros: a line for the crate's root, and one for the
/// solution. `use std::*` makes the first ambiguous, and inside a function the second too.
const PRINTS: [[&str; 2]; 3] = [
    ["#[macro_use]", ""],
    ["", "use kata_worker::{dbg, eprint, eprintln, print, println};"],
    ["", ""],
];

pub struct Worker {
    pub path: PathBuf,
    pub warnings: Vec<String>,
}

/// A worker, or the errors in its source.
pub type Compiled = Result<Worker, Vec<Diagnostic>>;

pub fn build(
    checkout: &Checkout,
    exercise: &Exercise,
    snapshot: &Snapshot,
    observer: Observer,
) -> Result<Compiled> {
    let Some(source) = snapshot.source() else {
        let missing = format!("{} is missing", exercise.shown_path("src/solution.rs"));
        return Ok(Err(vec![Diagnostic::error(missing)]));
    };
    let settings = digest(&[&format!("{:?}", snapshot.settings)]);
    let dir = format!("workers/{}/{}-{settings:.4}", exercise.name, snapshot.role);
    let dir = checkout.cache.shared.join(dir);
    let key = key(checkout, exercise, snapshot)?;
    let out = dir.join(&key[..8]);
    let path = out.join(format!("{}_worker{}", exercise.name, env::consts::EXE_SUFFIX));
    // It is written last, so it also says that the program is whole.
    let record = out.join("warnings.json");

    let _lock = cache::lock(&dir)?;
    fs::create_dir_all(&out)?;
    cache::mark_used(&out);
    if let Some(warnings) = cache::recall(&record, &key).filter(|_| path.is_file()) {
        return Ok(Ok(Worker { path, warnings }));
    }
    (observer.progress)(Progress::Building);
    cache::remove_unused(&dir, &|_| false);
    let build = Build { exercise, snapshot, source, dir: &dir, out: &out, observer };
    let attempt =
        |distrust| build.compile(&Libraries::get(checkout, snapshot.settings.runtime, distrust)?);
    // The libraries may have been built by a compiler that has since been replaced.
    let (errors, warnings): (Vec<_>, Vec<_>) = attempt(false)
        .or_else(|_| observer.ensure_not_cancelled().and_then(|()| attempt(true)))?
        .into_iter()
        .partition(Diagnostic::is_error);
    if !errors.is_empty() {
        return Ok(Err(errors));
    }
    let warnings: Vec<_> = warnings.into_iter().map(|warning| warning.rendered).collect();
    cache::keep(&record, &key, &warnings);
    Ok(Ok(Worker { path, warnings }))
}

/// Changes with all that a worker is made from.
pub fn key(checkout: &Checkout, exercise: &Exercise, snapshot: &Snapshot) -> Result<String> {
    Ok(digest(&[
        &Libraries::key(checkout, snapshot.settings.runtime),
        &exercise.read("call.rs")?,
        &snapshot.key,
        &format!("{:?}", snapshot.settings),
        MAIN,
        ROOT_FOR_PLAIN,
        ROOT_FOR_COMPLETED,
        COMPLETION,
    ]))
}

struct Build<'a> {
    exercise: &'a Exercise,
    snapshot: &'a Snapshot,
    source: &'a [u8],
    dir: &'a Path,
    out: &'a Path,
    observer: Observer<'a>,
}

impl Build<'_> {
    /// Returns the errors and warnings about the source. Any other failure is an error.
    fn compile(&self, libraries: &Libraries) -> Result<Vec<Diagnostic>> {
        let is_added = |span: &Span| {
            span.file_name.ends_with(self.snapshot.entry_file) && span.byte_end > self.source.len()
        };
        let (mut is_completed, mut prints) = (true, 0);
        loop {
            self.write_sources(is_completed, PRINTS[prints])
                .context("cannot write to the target folder")?;
            let mut messages = self.run(self.rustc(libraries)?)?;
            let mut errors = messages.iter().filter(|message| message.is_error());
            if prints + 1 < PRINTS.len() && errors.clone().any(|error| error.has_code("E0659")) {
                prints += 1;
            } else if is_completed && errors.any(|error| error.points_at(&is_added)) {
                // An unclosed bracket, say, is best explained from the text alone.
                is_completed = false;
            } else {
                // Errors of syntax have no code. Others then come of leaving the completion out.
                let is_syntax = |message: &Diagnostic| message.is_error() && message.code.is_none();
                if !is_completed && messages.iter().any(is_syntax) {
                    messages.retain(is_syntax);
                }
                messages.retain(|message| message.is_error() || !message.points_at(&is_added));
                if !messages.iter().any(Diagnostic::is_error) {
                    messages.extend(self.outside_files()?);
                }
                return Ok(messages);
            }
        }
    }

    fn write_sources(&self, is_completed: bool, [in_root, added]: [&str; 2]) -> Result<()> {
        let folder = self.dir.join(self.exercise.shown_path(""));
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        let entry_file = self.snapshot.entry_file;
        let call = r#""../call.rs""#;
        let root = if is_completed { ROOT_FOR_COMPLETED } else { ROOT_FOR_PLAIN };
        // With a `path` attribute, the modules of `solution.rs` would be looked for elsewhere.
        let attribute =
            if entry_file == "solution.rs" { "" } else { r#"#[path = "reference.rs"]"# };
        let main = MAIN.replace("{attribute}", attribute).replace("{prints}", in_root)
            + &root.replace("{call}", call);
        let completion =
            if is_completed { &(COMPLETION.replace("{call}", call) + added) } else { "" };
        let ours = [
            ("main.rs".into(), main.into_bytes()),
            ("../call.rs".into(), self.exercise.read("call.rs")?.into_bytes()),
            (entry_file.into(), [self.source, completion.as_bytes()].concat()),
        ];
        let modules = self.snapshot.files.iter().filter(|(path, _)| path != Path::new(entry_file));
        for (path, bytes) in ours.iter().chain(modules) {
            let path = folder.join("src").join(path);
            fs::create_dir_all(path.parent().unwrap_or(&folder))?;
            fs::write(path, bytes)?;
        }
        Ok(())
    }

    fn rustc(&self, libraries: &Libraries) -> Result<Command> {
        let settings = self.snapshot.settings;
        let mut rustc = libraries.rustc(self.dir)?;
        rustc.arg(self.exercise.shown_path("src/main.rs"));
        rustc.arg(format!("--crate-name={}_worker", self.exercise.name));
        rustc.args(["--edition=2024", "--error-format=json", "--emit=link,dep-info"]);
        rustc.args(["-Cincremental=incremental", "-Clto=off", "-Cembed-bitcode=no"]);
        // Only below 2 does a crate use the instances of generic code that another has compiled.
        rustc.arg("-Copt-level=1");
        rustc.arg(format!("-Coverflow-checks={}", settings.overflow_checks));
        rustc.arg(format!("-Cdebug-assertions={}", settings.debug_assertions));
        if settings.line_tables {
            rustc.arg("-Cdebuginfo=line-tables-only");
        } else if !cfg!(target_os = "macos") {
            // This saves the linker work. On macOS it would only start one more program.
            rustc.arg("-Cstrip=debuginfo");
        }
        if settings.count_steps {
            rustc.args(COUNT_STEPS);
        }
        rustc.arg("--out-dir").arg(self.out);
        Ok(rustc)
    }

    fn run(&self, mut rustc: Command) -> Result<Vec<Diagnostic>> {
        let started = os::spawn(rustc.stdout(Stdio::null()).stderr(Stdio::piped()));
        let mut rustc = started.context("cannot start rustc")?;
        let mut stderr = rustc.stderr.take().context("rustc has no pipe")?;
        let (sender, ended) = mpsc::channel();
        thread::spawn(move || {
            let mut said = Vec::new();
            let _ = stderr.read_to_end(&mut said);
            sender.send(String::from_utf8_lossy(&said).into_owned())
        });
        let said = self.observer.receive(&ended).inspect_err(|_| drop(rustc.kill()));
        let succeeded = rustc.wait()?.success();
        let said = said?.unwrap_or_default();

        let parse = |line| serde_json::from_str::<Diagnostic>(line).ok();
        let mut messages: Vec<_> = said.lines().filter_map(parse).collect();
        messages.retain(Diagnostic::is_about_source);
        if !succeeded && !messages.iter().any(Diagnostic::is_error) {
            let text = |line| parse(line).map_or(format!("{line}\n"), |message| message.rendered);
            bail!("rustc could not build it:\n{}", said.lines().map(text).collect::<String>());
        }
        messages.iter_mut().for_each(Diagnostic::hide_our_parts);
        Ok(messages)
    }

    /// A file that is named by an absolute path compiles, but a change to it would go unnoticed.
    fn outside_files(&self) -> Result<Vec<Diagnostic>> {
        let rules = fs::read_to_string(self.out.join(format!("{}_worker.d", self.exercise.name)))?;
        let files = rules.lines().filter_map(|line| line.strip_suffix(':'));
        let outside = files.filter(|file| Path::new(file).has_root());
        Ok(outside.map(|file| Diagnostic::error(format!("couldn't read `{file}`"))).collect())
    }
}
