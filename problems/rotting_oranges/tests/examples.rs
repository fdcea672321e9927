//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", 3)]
#[case::no_oranges("no_oranges", 0)]
#[case::nothing_fresh("nothing_fresh", 0)]
#[case::nothing_rotten("nothing_rotten", -1)]
#[case::from_both_ends("from_both_ends", 2)]
#[case::up_and_to_the_left("up_and_to_the_left", 3)]
#[case::corners_do_not_touch("corners_do_not_touch", -1)]
fn the_time_is_that_of_the_last_orange(#[case] example: &str, #[case] expected: i32) {
    assert_eq!(judge::exercise().tested(rotting_oranges::call).answer(example), expected);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(rotting_oranges::call).assert_right_on_tiny_inputs();
}

#[test]
fn rot_spreads_from_both_ends_at_once() {
    insta::assert_snapshot!(
        "from_both_ends",
        judge::exercise().tested(rotting_oranges::call).text("from_both_ends")
    );
}

#[rstest]
#[case::survivor("21/00/01", 1, "the orange at grid[2][1] never rots")]
#[case::last("211", 3, "the orange at grid[0][2] rots in minute 2")]
#[case::none_fresh("02", -1, "no orange is fresh at the start")]
fn a_wrong_answer_is_explained(#[case] text: &str, #[case] answer: i32, #[case] reason: &str) {
    let exercise = judge::exercise();
    let flaw = exercise.check(&exercise.read(text).unwrap(), &answer).unwrap_err();
    assert!(flaw.message.contains(reason), "{}", flaw.message);
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(rotting_oranges::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
