//! A learner's code for one exercise: `solution.rs`, and the modules beside it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::files::{self, Draft};
use crate::grading::{Code, Snapshot};
use crate::workspace::Exercise;

#[derive(Clone, Default, PartialEq)]
pub struct Work {
    pub solution: Vec<u8>,
    /// Paths are relative to `src/`.
    pub modules: Vec<(PathBuf, Vec<u8>)>,
}

impl Work {
    pub fn of(snapshot: &Snapshot) -> Self {
        let mut modules = snapshot.files.clone();
        modules.retain(|(path, _)| path != Path::new("solution.rs"));
        Self { solution: snapshot.source().unwrap_or_default().into(), modules }
    }

    /// What is in the exercise's folder now.
    pub fn read(exercise: &Exercise) -> Result<Self> {
        Ok(Self::of(&Snapshot::take(exercise, Code::Solution)?))
    }

    /// Whether `solution.rs` is neither blank nor the stub.
    pub fn is_begun(&self, exercise: &Exercise) -> bool {
        !self.solution.trim_ascii().is_empty() && !exercise.is_stub(&self.solution)
    }

    /// Whether the two `solution.rs` differ in layout at most, as after an editor's format on save.
    pub fn reads_like(&self, other: &Self) -> bool {
        let counts = |byte: &&u8| byte.is_ascii_graphic() && **byte != b',';
        self.solution.iter().filter(counts).eq(other.solution.iter().filter(counts))
    }

    /// The only way in which a learner's code is overwritten. `keep` must first succeed on
    /// whatever would be lost, and its result is returned.
    pub fn put_in_place<T>(
        &self,
        exercise: &Exercise,
        keep: &dyn Fn(&Work) -> Result<T>,
    ) -> Result<Option<T>> {
        let (src, shown) = (exercise.dir.join("src"), exercise.shown_path("src/solution.rs"));
        let unwritable = || format!("cannot write {shown}, so it was left as it is");
        let unkept = || format!("{shown} was left as it is, because no copy could be kept");
        let draft =
            Draft::write(&exercise.solution_path(), &self.solution).with_context(unwritable)?;
        let (mut old, mut kept) = (Self::read(exercise)?, None);
        loop {
            let is_overwritten = |(path, bytes): &(PathBuf, Vec<u8>)| {
                self.modules.iter().any(|new| new.0 == *path && new.1 != *bytes)
            };
            if old.is_begun(exercise) || old.modules.iter().any(is_overwritten) {
                kept = Some(keep(&old).with_context(unkept)?);
            }
            // An editor may have saved while the copy went to the disk.
            let latest = Self::read(exercise)?;
            if latest == old {
                break;
            }
            old = latest;
        }
        draft.publish().with_context(unwritable)?;
        let real_src = fs::canonicalize(&src)?;
        for (path, _) in old.modules.iter().filter(|_| kept.is_some()) {
            // Notes stay, and so does a linked module, which other exercises may share.
            let is_own = fs::canonicalize(src.join(path)).is_ok_and(|it| it == real_src.join(path));
            if is_own && path.extension().is_some_and(|end| end == "rs") {
                fs::remove_file(src.join(path))?;
            }
        }
        self.write_modules(&src)?;
        Ok(kept)
    }

    pub fn write_modules(&self, dir: &Path) -> Result<()> {
        self.modules.iter().try_for_each(|(path, bytes)| {
            let path = dir.join(path);
            files::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))
        })
    }
}
