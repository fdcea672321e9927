//! Writing that a kill, a full disk or a second command cannot leave half done.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// `None` where there is no such file.
pub fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// A reader finds the old content or the new, never a part. Missing folders are made.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Draft::write(path, bytes)?.publish()
}

/// A file's next content, hidden beside it.
pub struct Draft {
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    pub fn write(target: &Path, bytes: &[u8]) -> io::Result<Self> {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        // A link stays a link.
        let target = fs::canonicalize(target).unwrap_or_else(|_| target.into());
        let name = format!(".{}-{}.draft", process::id(), COUNT.fetch_add(1, Relaxed));
        let draft = Self { path: target.with_file_name(name), target };
        draft.path.parent().map(fs::create_dir_all).transpose()?;
        let mut file = File::create(&draft.path)?;
        file.write_all(bytes)?;
        // Some network drives refuse to flush, so there the proof is to read the bytes back.
        match file.sync_all() {
            Err(error) if error.kind() == ErrorKind::StorageFull => Err(error),
            Err(error) if fs::read(&draft.path)? != bytes => Err(error),
            _ => Ok(draft),
        }
    }

    pub fn publish(&self) -> io::Result<()> {
        fs::rename(&self.path, &self.target)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// The first of `name(1)`, `name(2)` and so on that is free in `dir`. The caller holds the lock.
pub fn unused_name(dir: &Path, name: &dyn Fn(u64) -> String) -> String {
    (1..).map(name).find(|name| !dir.join(name).exists()).unwrap_or_default()
}
