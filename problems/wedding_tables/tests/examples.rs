//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::task("task", true)]
#[case::three_guests("three_guests", false)]
#[case::five_guests("five_guests", true)]
fn tells_whether_all_can_be_seated(#[case] example: &str, #[case] expected: bool) {
    assert_eq!(judge::exercise().tested(wedding_tables::call).answer(example), expected);
}

#[test]
fn an_example_gets_its_one_right_answer() {
    let text = judge::exercise().tested(wedding_tables::call).text("task");
    insta::assert_snapshot!("task", text);
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(wedding_tables::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
