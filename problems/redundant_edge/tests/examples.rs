//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", vec![1, 3])]
#[case::triangle("triangle", vec![1, 2])]
#[case::cycle_away_from_node_one("cycle_away_from_node_one", vec![2, 3])]
fn returns_the_last_edge_of_the_cycle(#[case] example: &str, #[case] expected: Vec<i32>) {
    assert_eq!(judge::exercise().tested(redundant_edge::call).answer(example), expected);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(redundant_edge::call).assert_right_on_tiny_inputs();
}

#[test]
fn an_example_gets_its_one_right_answer() {
    let text = judge::exercise().tested(redundant_edge::call).text("lesson");
    insta::assert_snapshot!("lesson", text);
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(redundant_edge::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
