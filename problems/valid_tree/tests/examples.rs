//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", true)]
#[case::square("square", false)]
#[case::two_pieces("two_pieces", false)]
#[case::triangle_and_lone_node("triangle_and_lone_node", false)]
#[case::one_node("one_node", true)]
fn tells_a_tree_from_other_graphs(#[case] example: &str, #[case] expected: bool) {
    assert_eq!(judge::exercise().tested(valid_tree::call).answer(example), expected);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(valid_tree::call).assert_right_on_tiny_inputs();
}

#[test]
fn an_example_gets_its_one_right_answer() {
    let text = judge::exercise().tested(valid_tree::call).text("lesson");
    insta::assert_snapshot!("lesson", text);
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(valid_tree::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
