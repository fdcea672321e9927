//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", 6)]
#[case::one_link("one_link", 9)]
#[case::against_the_link("against_the_link", -1)]
#[case::two_branches_at_once("two_branches_at_once", 6)]
#[case::node_without_links("node_without_links", -1)]
#[case::ring_that_takes_no_time("ring_that_takes_no_time", 0)]
fn tells_when_the_last_node_is_reached(#[case] example: &str, #[case] expected: i32) {
    assert_eq!(judge::exercise().tested(dijkstra::call).answer(example), expected);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(dijkstra::call).assert_right_on_tiny_inputs();
}

#[test]
fn more_links_can_take_less_time() {
    insta::assert_snapshot!("lesson", judge::exercise().tested(dijkstra::call).text("lesson"));
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(dijkstra::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
