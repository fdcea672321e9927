//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", 4)]
#[case::empty("empty", 0)]
#[case::one_node("one_node", 1)]
#[case::one_edge("one_edge", 2)]
#[case::triangle("triangle", 3)]
#[case::chain_out_of_order("chain_out_of_order", 4)]
fn makes_one_new_node_for_each(#[case] example: &str, #[case] expected: usize) {
    assert_eq!(
        judge::exercise().tested(clone_graph::call).answer(example).reached().len(),
        expected
    );
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(clone_graph::call).assert_right_on_tiny_inputs();
}

#[test]
fn two_copies_point_at_each_other() {
    insta::assert_snapshot!(
        "one_edge",
        judge::exercise().tested(clone_graph::call).text("one_edge")
    );
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(clone_graph::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
