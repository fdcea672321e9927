//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::task("task", 4)]
#[case::one_dial("one_dial", 2)]
#[case::two_dials("two_dials", 2)]
fn counts_the_fewest_clicks(#[case] example: &str, #[case] expected: usize) {
    assert_eq!(judge::exercise().tested(safe_dials::call).answer(example), Some(expected));
}

#[rstest]
#[case::digit_too_high("marks = 4, start = 00, code = 04, []", "`04` is not 2 digits from 0 to 3")]
#[case::too_short("marks = 4, start = 00, code = 01, [1]", "`1` is not 2 digits from 0 to 3")]
#[case::too_many_marks("marks = 11, start = 0, code = 1, []", "expected 2 to 10 marks")]
fn a_setting_that_the_safe_lacks_is_refused(#[case] text: &str, #[case] cause: &str) {
    let refusal = judge::exercise().read(text).err().unwrap();
    assert!(refusal.contains(cause), "{refusal}");
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(safe_dials::call).assert_right_on_tiny_inputs();
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(safe_dials::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
