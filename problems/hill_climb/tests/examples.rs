//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

/// It calls `fewest_steps` alone, so it can pass before the second function is written.
#[rstest]
#[case::lesson("lesson", Some(7))]
#[case::start_is_end("start_is_end", Some(0))]
#[case::down_a_cliff("down_a_cliff", Some(2))]
#[case::up_a_cliff("up_a_cliff", None)]
#[case::letters("letters", Some(26))]
fn from_the_start(#[case] example: &str, #[case] expected: Option<usize>) {
    assert_eq!(judge::exercise().tested(hill_climb::call).answer(example), expected);
}

#[rstest]
#[case::lesson("lesson_from_lowest", Some(5))]
#[case::end_is_lowest("end_is_lowest", Some(0))]
#[case::one_lowest_is_cut_off("one_lowest_is_cut_off", Some(1))]
#[case::every_lowest_is_cut_off("every_lowest_is_cut_off", None)]
#[case::high_ground("high_ground", Some(2))]
fn from_the_lowest(#[case] example: &str, #[case] expected: Option<usize>) {
    assert_eq!(judge::exercise().tested(hill_climb::call).answer(example), expected);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(hill_climb::call).assert_right_on_tiny_inputs();
}

#[test]
fn the_lesson_s_climb_takes_the_long_way_round() {
    insta::assert_snapshot!("lesson", judge::exercise().tested(hill_climb::call).text("lesson"));
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(hill_climb::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
