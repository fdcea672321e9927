//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", &[&[8][..], &[3, 5], &[9, 4, 1], &[7]])]
#[case::empty("empty", &[])]
#[case::one_node("one_node", &[&[6][..]])]
#[case::cousins_far_apart("cousins_far_apart", &[&[4][..], &[7, 2], &[9, 3], &[1, 5]])]
#[case::repeated_values("repeated_values", &[&[2][..], &[2, 2], &[5, 5]])]
#[case::zero_and_below("zero_and_below", &[&[0][..], &[-1, 1000], &[-1000]])]
fn lists_each_level_from_left_to_right(#[case] example: &str, #[case] expected: &[&[i32]]) {
    assert_eq!(judge::exercise().tested(tree_level_order::call).answer(example), expected);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(tree_level_order::call).assert_right_on_tiny_inputs();
}

#[test]
fn cousins_share_a_level() {
    insta::assert_snapshot!(
        "cousins_far_apart",
        judge::exercise().tested(tree_level_order::call).text("cousins_far_apart")
    );
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(tree_level_order::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_builds_walks_and_frees_a_chain_without_recursion() {
    let chain = [Some(1), None].repeat(200_000);
    assert_eq!(tree_level_order::call(chain).len(), 200_000);
}
