//! Built programs and results, filed by the content that they were made from.
//!
//! All of it can be made again. So failing to keep a record is no error, and one that was cut short
//! does not parse and counts as missing.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::sources::digest;

/// A program that has gone unused for this long is not in use by another command.
const KEPT_FOR: Duration = Duration::from_secs(15 * 60);

#[derive(Clone)]
pub struct Cache {
    /// What depends on content alone, and so serves every checkout that shares the target folder.
    pub shared: PathBuf,
    /// This checkout's reports and counterexamples.
    pub own: PathBuf,
}

impl Cache {
    pub fn new(root: &Path, target_dir: &Path) -> Self {
        let shared = target_dir.join("kata-cache");
        let name = root.file_name().unwrap_or_default().display();
        let own = format!("checkouts/{name}-{}", digest(&[&root.to_string_lossy()]));
        Self { own: shared.join(own), shared }
    }
}

/// The value that was kept in `file` under `key`.
pub fn recall<T: DeserializeOwned>(file: &Path, key: &str) -> Option<T> {
    serde_json::from_str(fs::read_to_string(file).ok()?.strip_prefix(key)?).ok()
}

pub fn keep(file: &Path, key: &str, value: &impl Serialize) {
    if let (Some(dir), Ok(json)) = (file.parent(), serde_json::to_string(value)) {
        let _ = fs::create_dir_all(dir).and_then(|()| fs::write(file, format!("{key}{json}")));
    }
}

/// Held by whoever builds in `dir`, which this makes.
pub fn lock(dir: &Path) -> Result<File> {
    fs::create_dir_all(dir)
        .and_then(|()| File::create(dir.join("lock")))
        .and_then(|lock| lock.lock().map(|()| lock))
        .with_context(|| format!("cannot write to {}", dir.display()))
}

/// Keeps a program's folder from [`remove_unused`] for a while.
pub fn mark_used(folder: &Path) {
    let mark = File::options().write(true).create(true).truncate(false).open(folder.join("used"));
    let _ = mark.and_then(|mark| mark.set_modified(SystemTime::now()));
}

/// Removes the programs' folders in `dir` that are neither needed nor lately used.
pub fn remove_unused(dir: &Path, is_needed: &dyn Fn(&Path) -> bool) {
    for folder in fs::read_dir(dir).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let used = folder.join("used").metadata().and_then(|mark| mark.modified());
        if used.is_ok_and(|used| used.elapsed().is_ok_and(|age| age > KEPT_FOR))
            && !is_needed(&folder)
        {
            let _ = fs::remove_dir_all(folder);
        }
    }
}
