//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", true)]
#[case::src_is_dst("src_is_dst", true)]
#[case::dead_ends_on_both_sides("dead_ends_on_both_sides", true)]
#[case::short_way_and_long_way("short_way_and_long_way", true)]
#[case::edges_are_one_way("edges_are_one_way", false)]
#[case::cycle_and_no_path("cycle_and_no_path", false)]
#[case::through_node_zero("through_node_zero", true)]
fn finds_a_path_where_there_is_one(#[case] example: &str, #[case] expected: bool) {
    assert_eq!(judge::exercise().tested(dfs_path::call).answer(example).is_some(), expected);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(dfs_path::call).assert_right_on_tiny_inputs();
}

#[test]
fn dead_ends_are_left_out() {
    insta::assert_snapshot!(
        "dead_ends_on_both_sides",
        judge::exercise().tested(dfs_path::call).text("dead_ends_on_both_sides")
    );
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(dfs_path::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
