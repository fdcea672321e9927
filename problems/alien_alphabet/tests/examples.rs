//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", "tonea")]
#[case::one_rule("one_rule", "za")]
#[case::one_word("one_word", "q")]
#[case::rules_in_a_ring("rules_in_a_ring", "")]
#[case::prefix_last("prefix_last", "")]
#[case::rule_told_twice("rule_told_twice", "ba")]
fn finds_the_only_alphabet(#[case] example: &str, #[case] expected: &str) {
    assert_eq!(judge::exercise().tested(alien_alphabet::call).answer(example), expected);
}

#[rstest]
#[case::either_place("cba", true)]
#[case::the_other_place("bca", true)]
#[case::against_the_rule("abc", false)]
#[case::letter_missing("ba", false)]
#[case::letter_twice("bcac", false)]
#[case::stranger("bcaé", false)]
#[case::gives_up("", false)]
fn a_free_letter_may_stand_anywhere(#[case] answer: &str, #[case] is_right: bool) {
    let exercise = judge::exercise();
    let words = exercise.read("free = [bc, a]").unwrap();
    assert_eq!(exercise.check(&words, &answer.into()).is_ok(), is_right);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(alien_alphabet::call).assert_right_on_tiny_inputs();
}

#[test]
fn the_lesson_has_one_alphabet() {
    let text = judge::exercise().tested(alien_alphabet::call).text("lesson");
    insta::assert_snapshot!("lesson", text);
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(alien_alphabet::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
