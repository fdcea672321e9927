//! Graphs as people write them, and as the judge prints them.

use kata_judge::prelude::*;
use kata_kinds::adjacency::{Query, Undirected, route};
use rstest::rstest;

fn reprinted(text: &str) -> Result<String, String> {
    let exercise = route::exercise(route::any);
    exercise.read(text).map(|input| exercise.print(&input))
}

#[rstest]
#[case::bare("[[2,1],[2],[]]")]
#[case::leetcode("graph = [[2,1],[2],[]]")]
#[case::whole_example(
    "Example 2:\n\nInput: graph = [[2,1],[2],[]]\nOutput: true\nExplanation: Node 2 is a dead end.\n"
)]
#[case::python("graph = {\n    0: [2, 1],\n    1: [2],\n    2: [],\n}\n")]
#[case::python_on_one_line("{2:[],0:[2,1],1:[2]}")]
#[case::json_from_windows("\u{feff}{\r\n  \"0\": [2, 1],\r\n  \"1\": [2],\r\n  \"2\": []\r\n}\r\n")]
#[case::rust("vec![vec![2, 1], vec![2], vec![]]")]
#[case::rust_statement("let graph = vec![\n\tvec![2, 1],\n\tvec![2],\n\tvec![],\n];")]
#[case::other_names("GRAPH = [[2,1],[2],[]]\nSource = 0\nTarget = 2")]
fn every_notation_gives_the_same_graph(#[case] text: &str) {
    assert_eq!(reprinted(text).unwrap(), "graph = [[2,1],[2],[]], src = 0, dst = 2");
}

#[test]
fn named_nodes_keep_their_names_and_numbers() {
    let printed = reprinted("{B: [A], A: [C]}, src = A").unwrap();
    assert_eq!(
        printed,
        r#"nodes = ["B","A","C"], graph = {"B":["A"],"A":["C"],"C":[]}, src = "A", dst = "C""#
    );
    assert_eq!(reprinted(&printed), Ok(printed));
}

#[test]
fn lists_that_look_like_a_matrix_read_back() {
    let printed = reprinted("neighbours = [[0,1,1],[1,0,0],[0,0,1]]").unwrap();
    assert_eq!(reprinted(&printed), Ok(printed));
}

#[rstest]
#[case::missing_node("[[1],\n [0,5]]", "line 2, column 5", "node 1 has an edge to 5")]
#[case::negative_node("[[-1]]", "line 1, column 3", "expected a node")]
#[case::flat_list("[1,0]", "line 1, column 2", "list of neighbours")]
#[case::no_nodes("graph = []", "line 1, column 9", "no nodes")]
#[case::two_lists("{0: [], 0: []}", "line 1, column 9", "node 0 has two lists")]
#[case::missing_start("graph = [[]], start = 1", "line 1, column 23", "the only node is 0")]
fn a_refusal_gives_the_place_and_the_cause(
    #[case] text: &str,
    #[case] place: &str,
    #[case] cause: &str,
) {
    let message = reprinted(text).unwrap_err();
    assert!(message.starts_with(&format!("{place}: ")) && message.contains(cause), "{message}");
}

#[rstest]
#[case::one_way("[[2],[1],[1]]", "node 3 lists 1, but 1 does not list 3")]
#[case::self_loop("[[],[2]]", "node 2 is joined to itself")]
#[case::repeated_edge("adjList = [[2,2],[1,1]]", "node 1 lists 2 twice")]
#[case::in_pieces("[[2],[1],[]]", "no way leads from node 1 to 3")]
fn an_undirected_graph_outside_the_rules_is_refused(#[case] text: &str, #[case] opening: &str) {
    let kind = Undirected::new(&["adjList"], "`[[]]`", 0..=100).numbered_from_one().connected();
    let message = Exercise::new(kind, Query::size).read(text).unwrap_err();
    assert!(message.starts_with(opening), "{message}");
}
