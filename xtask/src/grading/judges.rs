//! Builds the judge program, which serves the exercise that its argument names.
//!
//! Each exercise has a record of the program that holds its current `judge.rs`. One build serves all
//! that lack a program, so a learner waits once and an author's edit compiles one file.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use super::cache;
use super::checkout::Checkout;
use super::observer::{Observer, Progress};
use super::sources::{digest, read_tree};
use crate::workspace::Exercise;

const PACKAGE: &str = "kata-judges";

pub struct Judges<'a> {
    checkout: &'a Checkout,
    dir: PathBuf,
}

impl<'a> Judges<'a> {
    pub fn new(checkout: &'a Checkout) -> Self {
        Self { checkout, dir: checkout.cache.shared.join("judges") }
    }

    pub fn key(&self, exercise: &Exercise) -> Result<String> {
        Ok(digest(&[&self.checkout.crates_key, &exercise.read("judge.rs")?]))
    }

    /// Where it has to be built, those of `others` that lack a program are built with it.
    pub fn program(
        &self,
        exercise: &Exercise,
        others: &[&Exercise],
        observer: Observer,
    ) -> Result<PathBuf> {
        if let Some(program) = self.built(exercise) {
            return Ok(program);
        }
        (observer.progress)(Progress::BuildingJudge);
        let _lock = cache::lock(&self.dir)?;
        if let Some(program) = self.built(exercise) {
            return Ok(program);
        }
        let mut batch = vec![exercise];
        batch.extend(
            others.iter().filter(|it| it.name != exercise.name && self.built(it).is_none()),
        );
        // One judge that does not compile must not stop the others.
        let built = match self.build(&batch) {
            Err(_) if batch.len() > 1 => self.build(&[exercise]),
            built => built,
        };
        built.with_context(|| format!("cannot build the judge of {}", exercise.name))
    }

    fn record(&self, exercise: &Exercise) -> PathBuf {
        self.dir.join("records").join(&exercise.name)
    }

    fn built(&self, exercise: &Exercise) -> Option<PathBuf> {
        let name: String = cache::recall(&self.record(exercise), &self.key(exercise).ok()?)?;
        let folder = self.dir.join(name);
        cache::mark_used(&folder);
        Some(program_in(&folder)).filter(|program| program.is_file())
    }

    fn build(&self, batch: &[&Exercise]) -> Result<PathBuf> {
        let keys = || batch.iter().map(|exercise| self.key(exercise)).collect::<Result<Vec<_>>>();
        let built_keys = keys()?;
        let names: Vec<_> = batch.iter().map(|exercise| &*exercise.name).collect();
        let name = digest(&[&names.join(","), &built_keys.concat()]);

        let messages = self.checkout.build("build", "kata", &|cargo| {
            // With xtask selected too, dependencies get the features that they were built with.
            cargo.args(["--package", "xtask", "--package", PACKAGE, "--bin", PACKAGE]);
            cargo.env("KATA_JUDGES", names.join(","));
            // A new value makes cargo compile them, whatever a modification time says.
            cargo.env("KATA_BUILD", format!("{:?}", SystemTime::now()));
        })?;
        let executable = messages.into_iter().find_map(|message| message.executable);
        ensure!(keys()? == built_keys, "a judge changed while it was being built; try again");

        let folder = self.dir.join(&name);
        fs::create_dir_all(&folder)?;
        if !program_in(&folder).is_file() {
            fs::rename(executable.context("cargo made no program")?, program_in(&folder))?;
        }
        cache::mark_used(&folder);
        for (exercise, key) in batch.iter().zip(&built_keys) {
            cache::keep(&self.record(exercise), key, &name);
        }
        let records = read_tree(&self.dir.join("records"), &|_, _| true)?;
        let records: String = records.iter().map(|file| String::from_utf8_lossy(&file.1)).collect();
        cache::remove_unused(&self.dir, &|folder| {
            records.contains(&*folder.file_name().unwrap_or_default().to_string_lossy())
        });
        Ok(program_in(&folder))
    }
}

fn program_in(folder: &Path) -> PathBuf {
    folder.join("kata-judge").with_extension(env::consts::EXE_EXTENSION)
}
