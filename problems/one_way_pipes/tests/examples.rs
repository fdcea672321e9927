//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::task("task", 2)]
#[case::three_tanks("three_tanks", 2)]
#[case::four_tanks("four_tanks", 1)]
fn counts_the_valves_to_turn(#[case] example: &str, #[case] expected: usize) {
    assert_eq!(judge::exercise().tested(one_way_pipes::call).answer(example), expected);
}

#[test]
fn an_example_gets_its_one_right_answer() {
    let text = judge::exercise().tested(one_way_pipes::call).text("task");
    insta::assert_snapshot!("task", text);
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(one_way_pipes::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
