//! Reads folders, and names their content by a hash.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use twox_hash::XxHash64;

/// Each file's relative path and content.
pub type Files = Vec<(PathBuf, Vec<u8>)>;

/// The files below `dir`, in order, without hidden ones. `keep` gets each relative path, and whether
/// it is a folder. Links are followed, unless they lead back up.
pub fn read_tree(dir: &Path, keep: &dyn Fn(&Path, bool) -> bool) -> Result<Files> {
    let mut files = Files::new();
    let mut folders = vec![PathBuf::new()];
    let mut linked = HashSet::new();
    while let Some(folder) = folders.pop() {
        let place = dir.join(&folder);
        for entry in if_present(fs::read_dir(&place), &place)?.into_iter().flatten() {
            let entry = entry?;
            let (name, mut kind) = (entry.file_name(), entry.file_type()?);
            if name.to_str().is_none_or(|name| name.starts_with('.')) {
                continue;
            }
            if kind.is_symlink() {
                let Ok(target) = fs::canonicalize(entry.path()) else { continue };
                kind = target.metadata()?.file_type();
                if kind.is_dir()
                    && (fs::canonicalize(dir)?.starts_with(&target) || !linked.insert(target))
                {
                    continue;
                }
            }
            let path = folder.join(name);
            if kind.is_dir() && keep(&path, true) {
                folders.push(path);
            } else if kind.is_file() && keep(&path, false) {
                let bytes = if_present(fs::read(entry.path()), &entry.path())?;
                files.extend(bytes.map(|bytes| (path, bytes)));
            }
        }
    }
    files.sort_by(|a, b| a.0.as_os_str().cmp(b.0.as_os_str()));
    Ok(files)
}

/// An editor's temporary file may be gone again by the time that it is read.
fn if_present<T>(read: io::Result<T>, path: &Path) -> Result<Option<T>> {
    match read {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some).with_context(|| format!("cannot read {}", path.display())),
    }
}

pub fn digest_bytes<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    format!("{:016x}", parts.into_iter().fold(0, XxHash64::oneshot))
}

pub fn digest(parts: &[&str]) -> String {
    digest_bytes(parts.iter().map(|part| part.as_bytes()))
}

pub fn digest_files(files: &Files) -> String {
    digest_bytes(
        files.iter().flat_map(|(path, bytes)| [path.as_os_str().as_encoded_bytes(), bytes]),
    )
}
