use std::fs::{self, File};

use rstest::rstest;
use serde_json::{Value, json};

use crate::sandbox::{Ran, Sandbox, bfs_with, known};

#[rstest]
#[case::dfs(&["dfs"], json!([0, 4, 3, 2, 1]))]
#[case::bfs(&["bfs"], json!([0, 1, 4, 2, 3]))]
#[case::dfs_path(&["dfs_path"], json!([0, 4, 3, 2]))]
#[case::bfs_path(&["bfs_path"], json!([0, 1, 2]))]
#[case::bipartite(&["bipartite"], json!(false))]
#[case::ends_given_as_options(&["bfs_path", "[[1],[]]", "--from", "1", "--to", "0"], Value::Null)]
#[case::cells_as_x_and_y(&["grid_path", "../..", "--from", "0,0", "--to", "1,0"], json!([[0, 0], [1, 0]]))]
fn the_references_give_the_known_answers(#[case] arguments: &[&str], #[case] answer: Value) {
    let sandbox = Sandbox::new();
    let ran = Ran::from(sandbox.command(&["run", "--reference", "--json"]).args(arguments))
        .expect(0, &[])
        .json();
    assert_eq!(ran.get("answer"), Some(&answer));
}

#[test]
fn input_comes_from_a_file_or_from_standard_input() {
    let sandbox = Sandbox::new();
    let file = sandbox.root.join("my graph.txt");
    fs::write(&file, "\u{feff}My graph\r\n{0: [1], 1: []}\r\n").unwrap();
    sandbox.write_solution("bfs", bfs_with("println!(\"from {start}\");"));
    sandbox.kata(&["run", "bfs", "my graph.txt"]).expect(0, &["[0, 1]", "Printed from 0"]);
    Ran::from(
        sandbox.command(&["run", "bfs", "-", "--from", "1"]).stdin(File::open(file).unwrap()),
    )
    .expect(0, &["from 1"]);
}

#[rstest]
#[case::dangling_edge("[[1],\n[7]]", "line 2, column 2")]
#[case::missing_file("graph.txt", "cannot open graph.txt")]
#[case::mistyped_example("lesso", "the examples are lesson, one_node")]
#[case::unknown_shape("shape = blob, size = 10", "one of ladder")]
fn bad_input_is_never_blamed_on_the_code(#[case] input: &str, #[case] phrase: &str) {
    let sandbox = Sandbox::new();
    sandbox.write_solution("bfs", "this does not compile");
    assert_eq!(sandbox.kata(&["run", "bfs", input, "--json"]).expect(2, &[phrase]).stdout, "");
}

#[test]
fn a_saved_case_is_graded_from_then_on() {
    let sandbox = Sandbox::new();
    let input = format!("graph = [{}], start = 22", ["[]"; 77].join(","));
    let source = bfs_with("assert!((graph.node_count(), start) != (77, 22));");
    assert_eq!(sandbox.grade("bfs", &source)["verdict"], "pass");
    for _ in 0..2 {
        sandbox.kata(&["run", "bfs", &input, "--save"]).expect(1, &[".kata/cases/bfs/1.txt"]);
    }
    assert_eq!(sandbox.grade("bfs", &source)["counterexample"]["input"], input);
}

#[test]
fn a_bad_saved_case_stops_its_own_exercise_alone() {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.root.join(".kata/cases/bfs")).unwrap();
    sandbox.write_solution("bfs", bfs_with(""));
    for bad in [&b"[[1],[5]]"[..], b"\xff"] {
        fs::write(sandbox.root.join(".kata/cases/bfs/1.txt"), bad).unwrap();
        sandbox
            .kata(&["check"])
            .expect(2, &["· dfs ", " todo", "bfs was not graded", "1.txt", "delete it"]);
    }
}

#[test]
fn a_failure_beyond_the_graded_limits_replays_but_is_not_saved() {
    let sandbox = Sandbox::new();
    sandbox.write_solution("tree_preorder", known("tree_preorder", "else_if"));
    let ran = sandbox.kata(&["run", "144", "[101,2,3]", "--json", "--save"]);
    let object = ran.expect(2, &["was not saved", "`check` never asks for it"]).json();
    assert_eq!(object["counterexample"]["input"], "root = [101,2,3]");
}

#[test]
fn a_long_printed_line_is_shown_whole() {
    let sandbox = Sandbox::new();
    sandbox.write_solution("bfs", bfs_with("println!(\"{:?}\", Vec::from_iter(0..100));"));
    sandbox.kata(&["run", "bfs"]).expect(0, &["98, 99]"]);
}

#[test]
fn an_example_is_run_by_its_name() {
    Sandbox::new()
        .kata(&["run", "bfs", "Two branches", "--reference"])
        .expect(0, &["[0, 1, 2, 3, 4]"]);
}

#[test]
fn a_failure_that_needs_an_earlier_call_replays() {
    let sandbox = Sandbox::new();
    let source = bfs_with(
        "static CALLED: std::sync::Once = std::sync::Once::new(); \
         if CALLED.is_completed() { return vec![] } CALLED.call_once(|| ());",
    );
    let graded = sandbox.grade("bfs", source);
    let input = "graph = [[]], start = 0, then graph = [[]], start = 0";
    assert_eq!(graded["counterexample"]["input"], input);
    sandbox.kata(&["run", "bfs", input]).expect(1, &["state-kept-between-calls"]);
}
