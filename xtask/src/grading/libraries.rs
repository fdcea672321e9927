//! The libraries that a worker links, and the compiler that made them.
//!
//! Cargo builds them once, and says which compiler, target and linker it is set to use. After an
//! edit the compiler is then called directly, which saves cargo's own start.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::checkout::Checkout;
use super::sources::digest;
use super::{cache, cargo};

/// Makes each run of straight-line code call kata-worker's counter.
pub const COUNT_STEPS: [&str; 3] = [
    // For Windows, LLVM turns such a call into a trap where a panic drops values. So there the
    // dropping is removed first, and a panic leaks them on its way to the worker.
    if cfg!(target_env = "msvc") {
        "-Cpasses=function(lower-invoke),sancov-module"
    } else {
        "-Cpasses=sancov-module"
    },
    "-Cllvm-args=-sanitizer-coverage-level=2",
    "-Cllvm-args=-sanitizer-coverage-trace-pc",
];

/// Given on the command line, where it outranks the environment and every configuration file.
const PROFILE: [&str; 11] = [
    "inherits='release'",
    "opt-level=2",
    "debug=false",
    "debug-assertions=false",
    "overflow-checks=false",
    "panic='unwind'",
    "lto='off'",
    "incremental=false",
    "codegen-units=1",
    "build-override.opt-level=0",
    // Only below 2 does a crate share its instances of generic code.
    "package.kata-precompiled.opt-level=1",
];

#[derive(Default, Serialize, Deserialize)]
pub struct Libraries {
    /// `RUSTC`, `TARGET` and perhaps `RUSTC_LINKER`, as cargo tells them to a build script.
    toolchain: BTreeMap<String, String>,
    /// By the name of the crate.
    files: BTreeMap<String, PathBuf>,
}

impl Libraries {
    /// Changes with their sources, the toolchain and cargo's settings.
    pub fn key(checkout: &Checkout, runtime: Option<&str>) -> String {
        let sources = if runtime.is_some() { &checkout.crates_key } else { "" };
        digest(&[&checkout.libraries_key, sources, &PROFILE.concat(), &COUNT_STEPS.concat()])
    }

    /// With `distrust`, cargo is asked even if nothing seems to have changed.
    pub fn get(checkout: &Checkout, runtime: Option<&str>, distrust: bool) -> Result<Self> {
        let dir = checkout.cache.shared.join("libraries");
        let (record, key) = (dir.join(runtime.unwrap_or("worker")), Self::key(checkout, runtime));
        let _lock = cache::lock(&dir)?;
        let known = cache::recall::<Self>(&record, &key).filter(|_| !distrust);
        if let Some(known) = known.filter(|known| known.files.values().all(|file| file.is_file())) {
            return Ok(known);
        }
        let mut libraries = Self::default();
        libraries.build(checkout, "kata-precompiled", &COUNT_STEPS)?;
        if let Some(package) = runtime {
            libraries.build(checkout, package, &[])?;
        }
        cache::keep(&record, &key, &libraries);
        Ok(libraries)
    }

    fn build(&mut self, checkout: &Checkout, package: &str, flags: &[&str]) -> Result<()> {
        let messages = checkout.build("rustc", "worker", &|cargo| {
            for setting in PROFILE {
                cargo.args(["--config", &format!("profile.worker.{setting}")]);
            }
            cargo.args(["--lib", "--package", package, "--"]).args(flags);
            // An empty list here outranks RUSTFLAGS and every configuration file.
            cargo.env("CARGO_ENCODED_RUSTFLAGS", "").env_remove("CARGO_INCREMENTAL");
        });
        for message in messages.with_context(|| format!("cannot build {package}"))? {
            let settings = message.env.into_iter();
            self.toolchain.extend(
                settings
                    .filter_map(|(name, value)| Some((name.strip_prefix("KATA_")?.into(), value))),
            );
            let mut files = message.filenames.into_iter();
            let library = files.find(|file| file.extension().is_some_and(|end| end == "rlib"));
            self.files.extend(message.target.map(|target| target.name).zip(library));
        }
        Ok(())
    }

    /// The compiler, set to run in `dir` and to find the libraries.
    pub fn rustc(&self, dir: &Path) -> Result<Command> {
        let setting = |name: &str| self.toolchain.get(name).context("cargo named no compiler");
        let mut rustc = cargo::tool(setting("RUSTC")?, dir);
        rustc.args(["--target", setting("TARGET")?]);
        rustc.args(setting("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
        for (name, file) in self.files.iter().filter(|(name, _)| name.starts_with("kata_")) {
            rustc.arg(format!("--extern={name}={}", file.display()));
        }
        let folders: BTreeSet<_> = self.files.values().filter_map(|file| file.parent()).collect();
        rustc.args(folders.iter().map(|folder| format!("-Ldependency={}", folder.display())));
        Ok(rustc)
    }
}
