//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", &[8, 3, 9, 4, 7, 5, 1])]
#[case::empty("empty", &[])]
#[case::one_node("one_node", &[6])]
#[case::zigzag("zigzag", &[4, 7, 2, 9])]
#[case::repeated_values("repeated_values", &[2, 2, 5, 5, 2])]
#[case::zero_and_below("zero_and_below", &[0, -1, -100, 100])]
fn lists_a_node_before_its_subtrees(#[case] example: &str, #[case] expected: &[i32]) {
    assert_eq!(judge::exercise().tested(tree_preorder::call).answer(example), expected);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(tree_preorder::call).assert_right_on_tiny_inputs();
}

#[test]
fn equal_values_are_different_nodes() {
    insta::assert_snapshot!(
        "repeated_values",
        judge::exercise().tested(tree_preorder::call).text("repeated_values")
    );
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(tree_preorder::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_builds_walks_and_frees_a_chain_without_recursion() {
    let chain = [Some(1), None].repeat(200_000);
    assert_eq!(tree_preorder::call(chain).len(), 200_000);
}
