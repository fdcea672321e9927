//! Right code passes as people bring it, and a rule of ours is named where it is the cause.

use std::fs;

use rstest::rstest;

use crate::sandbox::{Ran, Sandbox, bfs_with, reference};

/// LeetCode's editor holds this, after a comment that shows `TreeNode`.
const EDITOR_TEXT: &str = "use std::rc::Rc;
use std::cell::RefCell;
impl Solution {
    pub fn preorder_traversal(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let Some(node) = root else { return vec![] };
        let node = node.borrow();
        let below = [&node.left, &node.right].map(|child| Self::preorder_traversal(child.clone()));
        [vec![node.val], below.concat()].concat()
    }
}
";
const TREE_NODE: &str = "struct TreeNode { val: i32, left: Option<Rc<RefCell<Self>>>, right: Option<Rc<RefCell<Self>>> }";

/// What stands before the editor's text, and after it.
const SURROUNDINGS: [(&str, &str); 9] = [
    ("", ""),
    ("struct Solution;\n", "fn main() {} // and no line end"),
    ("pub struct Solution {}\n", TREE_NODE),
    ("use crate::{Solution, TreeNode};\n", ""),
    ("use super::*;\n", "impl TreeNode { fn call(&self) {} }"),
    ("\u{feff}//! Notes.\r\n#![allow(dead_code)]\r\n", "mod helper;"),
    ("//! As released.\nuse crate::TreeNode;\npub struct Solution;\n", "mod helper;"),
    ("use std::*;\n", "fn show() { println!(\"{}\", dbg!(1)); }"),
    ("", "fn show() { use std::*; println!(); }"),
];

#[test]
fn the_editors_text_passes_in_check_and_in_cargo_test() {
    let sandbox = Sandbox::new();
    let modules = sandbox.root.join("problems/tree_preorder/src/solution");
    fs::create_dir(&modules).unwrap();
    fs::write(modules.join("helper.rs"), "").unwrap();
    let private = EDITOR_TEXT.replace("pub fn", "fn");
    let sources = SURROUNDINGS.map(|(before, after)| format!("{before}{EDITOR_TEXT}{after}"));
    for source in sources.iter().chain([&private]) {
        let graded = sandbox.grade("tree_preorder", source);
        assert_eq!(graded["verdict"], "pass", "{source}\n{graded}");
        let test = ["test", "--package", "tree_preorder", "--test", "examples"];
        Ran::from(&mut sandbox.program(env!("CARGO"), &test)).expect(0, &["test result: ok"]);
    }
}

#[rstest]
#[case::a_panic("let node = node.borrow(); None::<u8>.unwrap();", "src/solution.rs:6:")]
#[case::a_type_error("let node: u8 = node.borrow();", "src/solution.rs:6:")]
#[case::a_missing_helper("let node = node.borrow(); Solution::helper();", "src/solution.rs:6:")]
#[case::an_open_bracket("let node = node.borrow(); {", "unclosed delimiter")]
fn a_fault_in_pasted_text_is_shown_in_that_text(#[case] line: &str, #[case] phrase: &str) {
    let sandbox = Sandbox::new();
    sandbox.write_solution("tree_preorder", EDITOR_TEXT.replace("let node = node.borrow();", line));
    let ran = sandbox.kata(&["check", "tree_preorder"]);
    ran.expect(1, &[phrase]);
    assert!(!ran.stdout.contains("kata_call") && !ran.stdout.contains("main.rs"), "{ran:?}");
}

#[test]
fn a_missing_import_is_the_only_error_and_belongs_at_the_top() {
    let source = "impl Solution {\n fn is_bipartite(_: Vec<Vec<i32>>) -> bool { HashSet::<u8>::new().is_empty() }\n}";
    let graded = Sandbox::new().grade("bipartite", source);
    let message = graded["message"].as_str().unwrap();
    assert_eq!(message.matches("error[").count(), 1, "{message}");
    assert!(message.contains("1 + use std::collections::HashSet;"), "{message}");
}

/// Looks at the cell above the first row too, which is out of bounds once the row has wrapped.
fn islands_that_wrap(diagonal: &str) -> String {
    format!(
        "impl Solution {{ pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {{
            fn sink(grid: &mut [Vec<char>], y: usize, x: usize) -> bool {{
                if y >= grid.len() || x >= grid[0].len() || grid[y][x] != '1' {{ return false; }}
                grid[y][x] = '0';
                for (y, x) in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1), {diagonal}] {{
                    sink(grid, y, x);
                }}
                true
            }}
            let (cells, width) = (grid.len() * grid[0].len(), grid[0].len());
            (0..cells).filter(|cell| sink(&mut grid, cell / width, cell % width)).count() as i32
        }} }}"
    )
}

#[test]
fn on_leetcode_an_integer_may_wrap_where_that_is_right() {
    let sandbox = Sandbox::new();
    let graded = sandbox.grade("islands", islands_that_wrap(""));
    assert_eq!(graded["verdict"], "pass");
    let remark = graded["notes"][0].as_str().unwrap();
    assert!(remark.contains("solution.rs:5") && remark.contains("debug build"), "{remark}");
    sandbox.kata(&["run", "islands", "10/01"]).expect(0, &["debug build"]);
    sandbox.kata(&["compare", "islands"]).expect(0, &[]);

    assert_eq!(sandbox.grade("islands", islands_that_wrap("(y + 1, x + 1)"))["verdict"], "panic");
    sandbox.kata(&["run", "islands"]).expect(1, &["panic"]);
}

#[rstest]
#[case::another_crate("use rand::Rng;", "only the standard library")]
#[case::a_file_outside_src("include_str!(\"../README.md\");", "files in problems/bfs/src")]
#[case::a_file_by_its_whole_path("include_str!({readme});", "files in problems/bfs/src")]
#[case::an_allocator(
    "#[global_allocator] static HEAP: std::alloc::System = std::alloc::System;",
    "allocator of its own"
)]
#[case::work_in_an_assertion(
    "let mut set = vec![]; debug_assert!({ set.push(0); true }); let start = start + set[0];",
    "`debug_assert!` never runs"
)]
fn a_rule_of_ours_is_named(#[case] statement: &str, #[case] phrase: &str) {
    let sandbox = Sandbox::new();
    let readme = format!("{:?}", sandbox.root.join("problems/bfs/README.md"));
    let graded = sandbox.grade("bfs", bfs_with(&statement.replace("{readme}", &readme)));
    assert!(graded["notes"].to_string().contains(phrase), "{graded}");
    assert!(!graded["message"].to_string().contains("main.rs"), "{graded}");
    sandbox.kata(&["check", "bfs"]).expect(1, &[phrase]);
}

#[test]
fn a_released_solution_keeps_its_attributes_and_its_tests() {
    let source = format!(
        "//! Mine.\n#![forbid(unsafe_code, unused)]\n{}\n#[cfg(test)]\nmod tests {{ use insta as _; }}\n",
        reference("bfs")
    );
    assert_eq!(Sandbox::new().grade("bfs", source)["verdict"], "pass");
}
