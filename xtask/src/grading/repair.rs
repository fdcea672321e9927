//! Finds the files of ours in an exercise that a learner has changed or deleted.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use crate::workspace::{Exercise, same_text};

const LIBRARY: &str = include_str!("../../templates/exercise/src/lib.rs.txt");

/// Each such file, with what it should hold. `src/lib.rs` is the same in every exercise, and the
/// others are known only where git has them.
pub fn repairs(exercise: &Exercise) -> Vec<(PathBuf, Vec<u8>)> {
    let committed = |file: &'static str| {
        let mut git = Command::new("git");
        git.args(["show", &format!("HEAD:./{file}")]).current_dir(&exercise.dir);
        let shown = git.stdin(Stdio::null()).output().ok().filter(|shown| shown.status.success());
        Some((file, shown?.stdout))
    };
    let ours = ["call.rs", "src/reference.rs"].into_iter().filter_map(committed);
    ours.chain([("src/lib.rs", LIBRARY.into())])
        .map(|(file, right)| (exercise.dir.join(file), right))
        .filter(|(path, right)| !fs::read(path).is_ok_and(|found| same_text(&found, right)))
        .collect()
}
