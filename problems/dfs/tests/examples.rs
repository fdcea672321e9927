//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", &[0, 1, 2, 3, 4])]
#[case::one_node("one_node", &[0])]
#[case::two_branches("two_branches", &[0, 1, 2, 3, 4])]
#[case::two_routes_to_one_node("two_routes_to_one_node", &[0, 1, 2, 3])]
#[case::cycle_back_to_the_start("cycle_back_to_the_start", &[0, 1, 2])]
#[case::unreachable_nodes("unreachable_nodes", &[1, 2])]
#[case::self_loop_and_repeated_edge("self_loop_and_repeated_edge", &[0, 1])]
fn visits_each_reachable_node_once(#[case] example: &str, #[case] expected: &[usize]) {
    let mut nodes = judge::exercise().tested(dfs::call).answer(example);
    nodes.sort_unstable();
    assert_eq!(nodes, expected);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(dfs::call).assert_right_on_tiny_inputs();
}

#[test]
fn a_ring_has_one_right_order() {
    insta::assert_snapshot!(
        "cycle_back_to_the_start",
        judge::exercise().tested(dfs::call).text("cycle_back_to_the_start")
    );
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(dfs::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
