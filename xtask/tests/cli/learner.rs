//! What the tests of the practice commands share.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use crate::sandbox::{Sandbox, reference};

/// Compiles, and is found out by the examples.
pub fn wrong_bfs() -> String {
    reference("bfs").replace("pop_front", "pop_back")
}

impl Sandbox {
    pub fn solution(&self, exercise: &str) -> Vec<u8> {
        fs::read(self.solution_path(exercise)).unwrap()
    }

    pub fn is_stub(&self, exercise: &str) -> bool {
        let skeleton = self.root.join(format!("problems/{exercise}/skeleton.rs"));
        self.solution(exercise) == fs::read(skeleton).unwrap()
    }

    pub fn solve(&self, exercise: &str) {
        assert_eq!(self.grade(exercise, reference(exercise))["verdict"], "pass");
    }

    pub fn progress_path(&self) -> PathBuf {
        self.root.join(".kata/progress.json")
    }

    pub fn write_progress(&self, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.root.join(".kata")).unwrap();
        fs::write(self.progress_path(), text).unwrap();
    }

    fn progress(&self) -> Value {
        serde_json::from_slice(&fs::read(self.progress_path()).unwrap()).unwrap()
    }

    pub fn record(&self, exercise: &str) -> Value {
        self.progress()["exercises"][exercise].take()
    }

    /// Stands in for the passing of time.
    pub fn edit_record(&self, exercise: &str, change: impl FnOnce(&mut Value)) {
        let mut progress = self.progress();
        change(&mut progress["exercises"][exercise]);
        self.write_progress(progress.to_string());
    }

    /// The content of each kept attempt, in order of name.
    pub fn attempts(&self, exercise: &str) -> Vec<Vec<u8>> {
        let entries = fs::read_dir(self.root.join(".kata/attempts").join(exercise));
        let mut paths: Vec<_> =
            entries.into_iter().flatten().map(|it| it.unwrap().path()).collect();
        paths.retain(|path| path.extension().is_some_and(|end| end == "rs"));
        paths.sort();
        paths.iter().map(|path| fs::read(path).unwrap()).collect()
    }

    /// Takes every other exercise out of the course. Its crate stays, so nothing is built anew.
    pub fn keep_only(&self, exercises: &[&str]) {
        for entry in fs::read_dir(self.root.join("problems")).unwrap().flatten() {
            if exercises.iter().all(|name| entry.file_name() != *name) {
                let _ = fs::remove_file(entry.path().join("exercise.json"));
            }
        }
    }

    pub fn listed_as_json(&self) -> Vec<Value> {
        let ran = self.kata(&["list", "--json"]);
        ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The exercise's line in `list`, with single spaces.
    pub fn listed(&self, exercise: &str) -> String {
        let ran = self.kata(&["list"]);
        let mut rows = ran.expect(0, &[]).stdout.lines().map(|line| line.split_whitespace());
        let row = rows.find(|row| row.clone().nth(1) == Some(exercise));
        row.unwrap().collect::<Vec<_>>().join(" ")
    }
}
