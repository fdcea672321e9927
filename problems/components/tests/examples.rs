//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", 3)]
#[case::higher_end_first("higher_end_first", 1)]
#[case::no_edges("no_edges", 2)]
#[case::triangle_and_pair("triangle_and_pair", 2)]
fn counts_the_components(#[case] example: &str, #[case] expected: i32) {
    assert_eq!(judge::exercise().tested(components::call).answer(example), expected);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(components::call).assert_right_on_tiny_inputs();
}

#[test]
fn an_example_gets_its_one_right_answer() {
    let text = judge::exercise().tested(components::call).text("lesson");
    insta::assert_snapshot!("lesson", text);
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(components::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
