use std::fs;

use rstest::rstest;
use serde_json::{Value, json};

use crate::sandbox::{Sandbox, bfs_with, known, reference};

const FORK: &str = "[[2,1],[],[],[]]";

/// The trace of `source` on its counterexample, or on `input`.
fn traced(exercise: &str, source: &str, input: Option<&str>) -> Value {
    let sandbox = Sandbox::new();
    sandbox.write_solution(exercise, source);
    if input.is_none() {
        sandbox.kata(&["check", exercise]);
    }
    sandbox.kata(&[&["trace", exercise, "--json"], input.as_slice()].concat()).json()
}

fn steps(trace: &Value) -> &[Value] {
    trace["steps"].as_array().unwrap()
}

/// The step at which the trace opens, and its line of `source`.
fn focus<'a>(trace: &'a Value, source: &'a str) -> (&'a Value, &'a str) {
    let step = &steps(trace)[trace["focus"].as_u64().unwrap() as usize];
    (step, source.lines().nth(step["line"].as_u64().unwrap() as usize - 1).unwrap().trim())
}

/// The values that a variable was set to.
fn history<'a>(trace: &'a Value, name: &str) -> Vec<&'a str> {
    steps(trace).iter().filter_map(|step| step["changed"][name].as_str()).collect()
}

#[test]
fn each_step_has_its_line_and_what_it_set() {
    let source = reference("bfs");
    let trace = traced("bfs", &source, Some(FORK));
    assert_eq!(trace["verdict"], "pass");
    assert_eq!(history(&trace, "queue"), ["[0]", "[]", "[2]", "[2, 1]", "[1]", "[]"]);
    assert_eq!(history(&trace, "node"), ["0", "2", "1"]);
    let (step, line) = focus(&trace, &source);
    assert_eq!((line, &step["outcome"]), ("order", &json!("returns [0, 2, 1]")));
}

#[test]
fn closures_structs_and_modules_are_followed_and_odd_variables_left_out() {
    let sandbox = Sandbox::new();
    let modules = sandbox.root.join("problems/bfs/src/solution");
    fs::create_dir(&modules).unwrap();
    fs::write(modules.join("marks.rs"), include_str!("../fixtures/trace/marks.rs")).unwrap();
    let source = include_str!("../fixtures/trace/many_ways.rs").replace('\n', "\r\n");
    sandbox.write_solution("bfs", format!("\u{feff}{source}"));
    let trace = sandbox.kata(&["trace", "bfs", FORK, "--json"]).json();
    assert_eq!(steps(&trace).last().unwrap()["outcome"], "returns [0, 2, 1]");
    assert_eq!(history(&trace, "search.queue"), ["[0]", "[]", "[2, 1]", "[1]", "[]"]);
    assert_eq!(history(&trace, "counts").last(), Some(&"{0: 1, 1: 1, 2: 1}"));
    assert_eq!(history(&trace, "marked").last(), Some(&"[true, true, true, false]"));
    assert!(history(&trace, "same").is_empty());
}

#[rstest]
#[case::bad_item("dfs", "mark_on_push", "order.push(node);", "the first bad item")]
#[case::detour("bfs_path", "parent_overwritten", "parent", "the bad move from")]
#[case::endless_recursion("course_order", "no_open_mark", "fn visit(", "It works on 0 again")]
#[case::repeated_work("dfs", "expands_duplicates", "while let", "again, as it did at step")]
fn it_opens_where_things_go_wrong(
    #[case] exercise: &str,
    #[case] name: &str,
    #[case] line: &str,
    #[case] headline: &str,
) {
    let source = known(exercise, name);
    let trace = traced(exercise, &source, None);
    assert_ne!(trace["verdict"], "pass");
    assert!(focus(&trace, &source).1.starts_with(line), "{:?}", focus(&trace, &source));
    assert!(trace["headline"].as_str().unwrap().contains(headline), "{}", trace["headline"]);
}

#[rstest]
#[case::panic("let late = 9; graph.neighbors(late);", "panic", "It panics")]
#[case::abort("let late = 9; std::process::abort();", "crash", "before the process ended")]
#[case::endless("let late = 9; while late > 0 {}", "timeout", "Nothing has changed")]
#[case::memory("let late = 9; std::hint::black_box(vec![1u8; late << 40]);", "memory", "last step")]
fn the_steps_outlast_any_ending(#[case] code: &str, #[case] verdict: &str, #[case] headline: &str) {
    let source = bfs_with(code);
    let trace = traced("bfs", &source, Some(FORK));
    assert_eq!((&trace["verdict"], history(&trace, "late")), (&json!(verdict), vec!["9"]));
    assert_eq!(focus(&trace, &source).1, code);
    assert!(trace["headline"].as_str().unwrap().contains(headline), "{}", trace["headline"]);
}

#[test]
fn a_count_that_is_too_high_opens_at_the_cell_that_is_taken_twice() {
    let source = known("largest_island", "sinks_on_pop");
    let trace = traced("largest_island", &source, None);
    assert_eq!(trace["mistake"], "marked-on-pop");
    assert!(trace["headline"].as_str().unwrap().contains("[0][1] again"), "{}", trace["headline"]);
}

#[test]
fn what_a_functions_last_loop_borrows_is_read_again() {
    let source = "impl Solution { fn solve(board: &mut Vec<Vec<char>>) {
        for row in board.iter_mut() { for cell in row.iter_mut() { *cell = 'X' } }
    } }";
    let trace = traced("surrounded_regions", source, Some("board = XO"));
    assert_eq!(history(&trace, "board"), ["[['X', 'O']]", "[['X', 'X']]"]);
}

#[test]
fn the_verdict_is_that_of_the_run_without_probes() {
    let differs = "if std::env::var_os(\"KATA_RECORDING\").is_some() { return vec![]; }";
    let trace = traced("bfs", &bfs_with(differs), Some(FORK));
    assert_eq!(trace["verdict"], "pass");
    assert!(trace["notes"].to_string().contains("Another run gave [0, 2, 1]"), "{trace}");
}

#[test]
fn a_long_run_keeps_the_steps_before_its_panic() {
    let source = bfs_with("let mut count = 0u16; for _ in 0..70_000 { count += 1; }");
    let trace = traced("bfs", &source, Some(FORK));
    assert_eq!(history(&trace, "count").last(), Some(&"65535"));
    assert!(steps(&trace).len() < 12_000);
}

#[test]
fn slow_code_is_pointed_at_its_line() {
    let scan = "let near = (0..order.len()).filter(|&at| order[at] % 7 == node % 7).count();";
    let push = "order.push(node);";
    let source =
        reference("bfs").replace(push, &format!("{scan}\nstd::hint::black_box(near);{push}"));
    let line = 1 + source.lines().position(|line| line.contains(scan)).unwrap();
    let sandbox = Sandbox::new();
    let checked = sandbox.grade("bfs", &source);
    assert_eq!(checked["location"], format!("problems/bfs/src/solution.rs:{line}"));
    sandbox.kata(&["trace", "bfs"]).expect(1, &["bfs: slow", &format!("time goes to line {line}")]);
}

#[rstest]
#[case::graph("bfs", FORK, &["(0)✓⁰", "✓ seen", "index in order"])]
#[case::from_one("dijkstra", "times = [[2,1,5]], n = 3, k = 2", &["1✓", "(2)✓", "✓ settled"])]
#[case::grid("grid_path", "S./#E", &["←1", "↑2", "parent and distance"])]
#[case::tree("tree_preorder", "[7,8,9]", &["7⁰", "8¹", "9²"])]
#[case::large("bfs", "shape = chain, size = 50000", &["░░░", "▓▓▓", "only some steps were kept"])]
fn variables_are_drawn_on_the_input(
    #[case] exercise: &str,
    #[case] input: &str,
    #[case] shown: &[&str],
) {
    Sandbox::new().kata(&["trace", exercise, input, "--reference"]).expect(0, shown);
}

#[test]
fn an_unsolved_mock_problem_keeps_its_reference() {
    let sandbox = Sandbox::new();
    sandbox.kata(&["trace", "barter_rates", "--reference"]).expect(2, &["stays hidden"]);
    sandbox.kata(&["trace", "barter_rates", "--html", "page.html"]).expect(1, &["todo"]);
    assert!(
        !fs::read_to_string(sandbox.root.join("page.html")).unwrap().contains("\"The reference\"")
    );
}

#[test]
fn a_page_replaces_only_another_page() {
    let sandbox = Sandbox::new();
    let read = |name: &str| fs::read_to_string(sandbox.root.join(name)).unwrap();
    for name in ["input.html", "notes.txt", "old.HTM"] {
        fs::write(sandbox.root.join(name), FORK).unwrap();
    }
    let trace = |page| sandbox.kata(&["trace", "bfs", "input.html", "--html", page]);
    trace("./input.html").expect(2, &["is the input"]);
    trace("notes.txt").expect(2, &["is not a page"]);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("notes.txt", sandbox.root.join("link.html")).unwrap();
        trace("link.html").expect(2, &["is not a page"]);
    }
    assert_eq!([read("input.html"), read("notes.txt")], [FORK; 2]);

    trace("notes.txt/page.html").expect(2, &["cannot write"]);
    trace("new folder/page.html").expect(1, &["Wrote new folder/page.html"]);
    trace("old.HTM").expect(1, &["todo", "Wrote old.HTM"]);
    assert!(read("old.HTM").starts_with("<!doctype html>"));
}
