//! Builds and calls `kata-tracer`, and builds workers with its probes in them.

use std::collections::HashSet;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};
use kata_judge::os;
use kata_report::{OPTIONAL_PROBE, Probes, SourceFile, TracerJob};
use serde::de::DeserializeOwned;

use super::checkout::Checkout;
use super::diagnostics::{Diagnostic, Span};
use super::observer::{Observer, Progress};
use super::snapshot::{Settings, Snapshot};
use super::{cache, workers};
use crate::workspace::Exercise;

const PACKAGE: &str = "kata-tracer";

pub struct Tracer<'a> {
    checkout: &'a Checkout,
    program: PathBuf,
}

impl<'a> Tracer<'a> {
    pub fn get(checkout: &'a Checkout, observer: Observer) -> Result<Self> {
        let folder = checkout.cache.shared.join("tracer").join(&checkout.crates_key);
        let program = folder.join(PACKAGE).with_extension(env::consts::EXE_EXTENSION);
        if !program.is_file() {
            (observer.progress)(Progress::BuildingTracer);
            // On a thread of its own, so that a save need not wait for it.
            let (checkout, program, (sender, built)) =
                (checkout.clone(), program.clone(), mpsc::channel());
            thread::spawn(move || sender.send(build(&checkout, &program)));
            observer.receive(&built)?.context("no result")?.context("cannot build the tracer")?;
        }
        cache::mark_used(&folder);
        Ok(Self { checkout, program })
    }

    pub fn ask<Answer: DeserializeOwned>(&self, job: &TracerJob) -> Result<Answer> {
        let mut command = Command::new(&self.program);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut tracer = os::spawn(&mut command).context("cannot start the tracer")?;
        // It reads all before it writes. If it has died, its exit status says so.
        let job = serde_json::to_vec(job)?;
        let _ = tracer.stdin.take().map(|mut input| input.write_all(&job));
        let output = tracer.wait_with_output()?;
        let said = String::from_utf8_lossy(&output.stderr);
        ensure!(
            output.status.success(),
            "the tracer failed, which is no fault of your code: {said}"
        );
        Ok(serde_json::from_slice(&output.stdout)?)
    }

    /// A copy of `snapshot` with probes that compiles. Those that the compiler objects to are dropped.
    pub fn probed(
        &self,
        exercise: &Exercise,
        snapshot: &Snapshot,
        probes: Probes,
        observer: Observer,
    ) -> Result<Snapshot> {
        let sources = sources(exercise, snapshot);
        let mut texts: Vec<String> = self.ask(&TracerJob::Probe(sources.clone(), probes))?;
        let role = match (probes, snapshot.entry_file) {
            (Probes::Lines, _) => "sampled",
            (_, "reference.rs") => "probed-reference",
            _ => "probed",
        };
        let settings =
            Settings { count_steps: false, runtime: Some("kata-recorder"), ..snapshot.settings };
        loop {
            let mut files = snapshot.files.clone();
            for (file, text) in files.iter_mut().filter(|file| is_rust(&file.0)).zip(&texts) {
                file.1 = text.clone().into_bytes();
            }
            let probed = snapshot.altered(role, files).with(settings);
            let Err(errors) = workers::build(self.checkout, exercise, &probed, observer)? else {
                return Ok(probed);
            };
            let fewer = without_blamed_probes(&sources, &texts, &errors);
            let first = errors.first().map_or("", |error| &error.rendered);
            ensure!(
                fewer != texts,
                "this code cannot be traced, which is no fault of it:\n{first}"
            );
            texts = fewer;
        }
    }
}

fn build(checkout: &Checkout, program: &Path) -> Result<()> {
    // The judges are built with the same profile.
    let _lock = cache::lock(&checkout.cache.shared.join("judges"))?;
    if !program.is_file() {
        let messages = checkout.build("build", "kata", &|cargo| {
            // With xtask selected too, dependencies get the features that they were built with.
            cargo.args(["--package", "xtask", "--package", PACKAGE, "--bin", PACKAGE]);
        })?;
        let executable = messages.into_iter().find_map(|message| message.executable);
        cache::remove_unused(&checkout.cache.shared.join("tracer"), &|_| false);
        fs::create_dir_all(program.with_file_name(""))?;
        fs::rename(executable.context("cargo made no program")?, program)?;
    }
    Ok(())
}

fn is_rust(path: &Path) -> bool {
    path.extension().is_some_and(|end| end == "rs")
}

pub fn sources(exercise: &Exercise, snapshot: &Snapshot) -> Vec<SourceFile> {
    let source = |(path, bytes): &(PathBuf, Vec<u8>)| SourceFile {
        name: exercise.shown_path(&format!("src/{}", path.display())).replace('\\', "/"),
        text: String::from_utf8_lossy(bytes).into_owned(),
    };
    snapshot.files.iter().filter(|file| is_rust(&file.0)).map(source).collect()
}

/// Where no error points at a probe, all go that can.
fn without_blamed_probes(
    files: &[SourceFile],
    texts: &[String],
    errors: &[Diagnostic],
) -> Vec<String> {
    let spans = errors.iter().flat_map(|error| [error].into_iter().chain(&error.children));
    let spans = spans.flat_map(|message| &message.spans).flat_map(Span::with_call_sites);
    let blamed: HashSet<_> =
        spans.map(|it| (it.file_name.replace('\\', "/"), it.line_start)).collect();
    let without = |is_dropped: &dyn Fn(&str, usize) -> bool| {
        let file = |(file, text): (&SourceFile, &String)| {
            let lines = text.split_inclusive('\n').zip(1..);
            let is_kept = |&(line, number): &(&str, usize)| {
                !(line.trim_end().ends_with(OPTIONAL_PROBE) && is_dropped(&file.name, number))
            };
            lines.filter(is_kept).map(|line| line.0).collect()
        };
        files.iter().zip(texts).map(file).collect::<Vec<String>>()
    };
    let fewer = without(&|file, line| blamed.contains(&(file.into(), line)));
    if fewer == texts { without(&|_, _| true) } else { fewer }
}
