//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", Some(3))]
#[case::src_is_dst("src_is_dst", Some(1))]
#[case::dead_ends_on_both_sides("dead_ends_on_both_sides", Some(3))]
#[case::short_way_and_long_way("short_way_and_long_way", Some(2))]
#[case::edges_are_one_way("edges_are_one_way", None)]
#[case::cycle_and_no_path("cycle_and_no_path", None)]
#[case::through_node_zero("through_node_zero", Some(3))]
fn the_path_has_the_fewest_nodes(#[case] example: &str, #[case] expected: Option<usize>) {
    assert_eq!(
        judge::exercise().tested(bfs_path::call).answer(example).map(|path| path.len()),
        expected
    );
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(bfs_path::call).assert_right_on_tiny_inputs();
}

#[test]
fn the_short_way_is_taken() {
    insta::assert_snapshot!(
        "short_way_and_long_way",
        judge::exercise().tested(bfs_path::call).text("short_way_and_long_way")
    );
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(bfs_path::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
