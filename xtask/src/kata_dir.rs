//! Keeps `.kata/` itself safe: from two commands at once, from `git clean`, and from being deleted.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::files;

/// Held while anything in `.kata/` changes. The system lets go of it when its holder dies.
pub struct Lock {
    dir: PathBuf,
    changed: PathBuf,
    _file: File,
}

/// `changed` is the file or folder in `dir` to back up afterwards.
pub fn lock(dir: &Path, changed: &Path) -> Result<Lock> {
    let file = shield_from_git(dir)
        .and_then(|()| File::create(dir.join("lock")))
        .and_then(|file| file.lock().map(|()| file))
        .context("cannot write to .kata/")?;
    Ok(Lock { dir: dir.into(), changed: changed.into(), _file: file })
}

impl Drop for Lock {
    fn drop(&mut self) {
        // A checkout without `.git/` has no backup.
        let _ = link_tree(&self.dir, &backup_of(&self.dir), &self.changed);
    }
}

/// Every command starts with this, so that a folder which was copied here, or which an earlier
/// version wrote, is soon safe too. If the progress has gone, returns the backup's new name in
/// `.git/`, under which nothing overwrites it.
pub fn inspect(dir: &Path) -> Option<String> {
    let backup = backup_of(dir);
    let has_progress = |dir: &Path| dir.join("progress.json").exists();
    let is_lost = has_progress(&backup) && !has_progress(dir);
    let lost = is_lost.then(|| {
        let name = files::unused_name(backup.parent()?, &|number| format!("kata-lost-{number}"));
        fs::rename(&backup, backup.with_file_name(&name)).ok().map(|()| name)
    });
    if dir.is_dir() && !(dir.join(".git/refs").exists() && backup.exists()) {
        drop(lock(dir, dir));
    }
    lost.flatten()
}

fn backup_of(dir: &Path) -> PathBuf {
    dir.with_file_name(".git").join("kata-backup")
}

/// `git clean` and `git stash` leave a nested repository alone, and these parts make an empty one.
fn shield_from_git(dir: &Path) -> io::Result<()> {
    let git = dir.join(".git");
    if !git.join("HEAD").exists() {
        // Editors would otherwise offer every attempt for a commit.
        files::write(&git.join("info/exclude"), b"*\n")?;
        files::write(&git.join("HEAD"), b"ref: refs/heads/main\n")?;
    }
    ["objects", "refs"].iter().try_for_each(|part| fs::create_dir_all(git.join(part)))
}

/// Gives each file below `from` a second name below `to`, which takes no space, and removes the rest.
fn link_tree(from: &Path, to: &Path, changed: &Path) -> io::Result<()> {
    let stamp = |path: &Path| fs::metadata(path).and_then(|it| Ok((it.modified()?, it.len()))).ok();
    if !to.exists() {
        fs::create_dir(to)?;
    }
    for entry in fs::read_dir(from)?.flatten() {
        let (file, link) = (entry.path(), to.join(entry.file_name()));
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        } else if entry.file_type()?.is_dir() {
            if file.starts_with(changed) || changed.starts_with(&file) || !link.exists() {
                link_tree(&file, &link, changed)?;
            }
        } else if stamp(&file) != stamp(&link) {
            let _ = fs::remove_file(&link);
            fs::hard_link(&file, &link)?;
        }
    }
    for entry in fs::read_dir(to)?.flatten().filter(|it| !from.join(it.file_name()).exists()) {
        fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()))?;
    }
    Ok(())
}
