//! A learner who solved all of the first release's sixteen exercises, and then pulled.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, copy};

/// Never change these files: that release wrote them, and they are what learners have.
const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1-course");

#[test]
fn every_solution_attempt_saved_case_and_due_date_is_kept() {
    let sandbox = Sandbox::new();
    copy(Path::new(RELEASED), &sandbox.root.join(".kata"));
    let released: Value =
        serde_json::from_slice(&fs::read(sandbox.progress_path()).unwrap()).unwrap();
    let records = released["exercises"].as_object().unwrap();
    let attempts = || records.keys().map(|name| sandbox.attempts(name)).collect::<Vec<_>>();
    let before = attempts();
    assert_eq!(before.len(), 16);
    for (name, attempts) in records.keys().zip(&before) {
        sandbox.write_solution(name, attempts.last().unwrap());
    }

    assert_eq!(sandbox.kata(&["list"]).expect(0, &["Grade what changed"]).stderr, "");
    assert_eq!(
        sandbox.kata(&["check"]).expect(0, &["16 pass"]).stderr.matches("warning").count(),
        0
    );
    for listed in sandbox.listed_as_json() {
        let name = listed["exercise"].as_str().unwrap();
        let Some(old) = records.get(name) else { continue };
        assert_eq!(
            (&listed["state"], &listed["due_at"]),
            (&json!("pass"), &old["standing"]["due_at"])
        );
        assert_eq!(sandbox.record(name)["standing"], old["standing"], "{name}");
    }
    assert_eq!(sandbox.record("dfs")["round"]["hints"], json!([0]));
    assert_eq!(attempts(), before);
    let saved_again = sandbox.kata(&["run", "islands", "110/001", "--save"]);
    saved_again.expect(0, &["Saved as .kata/cases/islands/1.txt"]);
    sandbox.kata(&["restore", "bfs", "1"]).expect(0, &[]);
    assert_eq!(sandbox.solution("bfs"), b"// half an idea\n");
}

#[test]
fn a_copy_of_its_folder_alone_brings_the_latest_solutions() {
    let sandbox = Sandbox::new();
    sandbox.kata(&["import", RELEASED]).expect(0, &["16 solutions"]);
    let latest = fs::read(Path::new(RELEASED).join("attempts/bfs/3-pass.rs")).unwrap();
    assert_eq!(sandbox.solution("bfs"), latest);
    assert!(sandbox.record("bfs")["standing"]["best_seconds"].is_u64());
}
