//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", 5)]
#[case::one_change("one_change", 2)]
#[case::end_not_listed("end_not_listed", 0)]
#[case::no_way_across("no_way_across", 0)]
#[case::begin_is_listed("begin_is_listed", 3)]
#[case::short_way_and_long_way("short_way_and_long_way", 3)]
#[case::away_from_the_end_first("away_from_the_end_first", 5)]
#[case::same_letters_in_another_order("same_letters_in_another_order", 0)]
fn counts_the_words_of_a_shortest_ladder(#[case] example: &str, #[case] expected: i32) {
    assert_eq!(judge::exercise().tested(word_ladder::call).answer(example), expected);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(word_ladder::call).assert_right_on_tiny_inputs();
}

#[test]
fn a_ladder_may_have_to_spoil_a_right_letter() {
    insta::assert_snapshot!(
        "away_from_the_end_first",
        judge::exercise().tested(word_ladder::call).text("away_from_the_end_first")
    );
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(word_ladder::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
