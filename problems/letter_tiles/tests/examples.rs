//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::with_two_turns("with_two_turns", true)]
#[case::too_far_apart("too_far_apart", false)]
#[case::along_a_row("along_a_row", true)]
fn tells_whether_the_word_can_be_spelt(#[case] example: &str, #[case] expected: bool) {
    assert_eq!(judge::exercise().tested(letter_tiles::call).answer(example), expected);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(letter_tiles::call).assert_right_on_tiny_inputs();
}

#[test]
fn a_word_may_turn() {
    insta::assert_snapshot!(
        "with_two_turns",
        judge::exercise().tested(letter_tiles::call).text("with_two_turns")
    );
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(letter_tiles::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
