use std::process::Stdio;

use rstest::rstest;
use serde_json::{Value, json};

use crate::sandbox::{Ran, Sandbox, reference};

fn bfs_as_stack() -> String {
    reference("bfs").replace("pop_front", "pop_back")
}

#[test]
fn a_fresh_clone_is_welcomed_and_not_failed() {
    let sandbox = Sandbox::new();
    sandbox.kata(&["check"]).expect(0, &["Welcome", "problems/dfs/src/solution.rs"]);
    sandbox.kata(&["check", "dfs"]).expect(1, &["todo"]);
}

#[test]
fn a_wrong_answer_comes_with_its_smallest_input_and_a_replay() {
    let sandbox = Sandbox::new();
    let graded = sandbox.grade("bfs", bfs_as_stack());
    assert_eq!(
        (&graded["verdict"], &graded["mistake"]),
        (&json!("wrong"), &json!("stack-for-queue"))
    );
    assert_eq!(graded["counterexample"]["size"], 4);
    let input = graded["counterexample"]["input"].as_str().unwrap();
    sandbox.kata(&["run", "bfs", input]).expect(1, &["wrong", "stack-for-queue"]);
    sandbox.kata(&["run", "bfs", input, "--reference"]).expect(0, &["the reference"]);
    sandbox.kata(&["run", "bfs"]).expect(1, &["the last counterexample", input]);
    let report = sandbox.kata(&["check", "bfs"]);
    report.expect(1, &["Yours", "Right", "run bfs", "trace bfs"]);
    assert!(report.stdout.lines().count() <= 24, "{}", report.stdout);
    assert!(!report.stdout.contains('\u{1b}'));
}

#[test]
fn a_slow_verdict_gives_its_evidence_and_repeats_under_run() {
    let sandbox = Sandbox::new();
    let graded = sandbox.grade(
        "bfs",
        reference("bfs").replace("if !seen[next]", "if !order.contains(&next) && !seen[next]"),
    );
    assert_eq!(graded["verdict"], "slow");
    assert!(graded["message"].as_str().unwrap().contains("times the nodes took"));
    sandbox
        .kata(&["run", "bfs", graded["counterexample"]["input"].as_str().unwrap()])
        .expect(1, &["slow"]);
}

#[test]
fn a_broken_file_affects_its_own_exercise_alone() {
    let sandbox = Sandbox::new();
    sandbox.write_solution("dfs", "pub fn dfs( {");
    sandbox.write_solution("bfs", reference("bfs"));
    sandbox.kata(&["check"]).expect(1, &["✓ bfs", "error: ", "--> problems/dfs/src/solution.rs:1"]);
    let lines = sandbox.kata(&["check", "--json"]).stdout;
    let verdicts: Vec<_> = lines
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["verdict"].clone())
        .collect();
    assert_eq!(verdicts[..3], ["compile_error", "pass", "todo"]);
    let graded = sandbox.kata(&["check", "dfs", "--reference", "--json"]).json();
    assert_eq!((&graded["verdict"], &graded["code"]), (&json!("pass"), &json!("reference")));
}

#[test]
fn two_checks_at_once_are_both_right() {
    let sandbox = Sandbox::new();
    sandbox.write_solution("bfs", bfs_as_stack());
    let calls: [&[&str]; 3] = [&["--seed", "1"], &["--reference"], &["--seed", "2"]];
    let running = calls.map(|flags| {
        sandbox.command(&["check", "bfs"]).args(flags).stdout(Stdio::null()).spawn().unwrap()
    });
    assert_eq!(running.map(|mut check| check.wait().unwrap().code()), [Some(1), Some(0), Some(1)]);
}

#[rstest]
#[case::letter_case_and_dash("BFS-Path", "bfs_path")]
#[case::leetcode_number("785", "bipartite")]
#[case::path_from_the_root("problems/grid_path/src/solution.rs", "grid_path")]
#[case::the_current_folder(".", "dfs")]
#[case::a_relative_path("../../bfs", "bfs")]
fn an_exercise_has_many_names(#[case] name: &str, #[case] exercise: &str) {
    let sandbox = Sandbox::new();
    let mut check = sandbox.command(&["check", name, "--json"]);
    assert_eq!(
        Ran::from(check.current_dir(sandbox.root.join("problems/dfs/src"))).json()["exercise"],
        exercise
    );
}

#[test]
fn a_wrong_call_exits_with_2_and_says_what_to_do() {
    let sandbox = Sandbox::new();
    sandbox.kata(&["check", "bipartit"]).expect(2, &["did you mean `bipartite`"]);
    sandbox.kata(&["check", "number-of-islands"]).expect(2, &["did you mean `islands`"]);
    sandbox.kata(&["check", "A*"]).expect(2, &["did you mean `a_star`"]);
    sandbox.kata(&["check", "--seed", "x"]).expect(2, &["--seed"]);
    let outside = tempfile::tempdir().unwrap();
    Ran::from(sandbox.command(&["check"]).current_dir(outside.path()))
        .expect(2, &["not inside a kata workspace"]);
}
