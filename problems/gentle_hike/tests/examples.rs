//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::task("task", 3)]
#[case::two_ways("two_ways", 3)]
#[case::round_the_hill("round_the_hill", 1)]
fn the_easiest_walk_is_so_hard(#[case] example: &str, #[case] expected: u32) {
    assert_eq!(judge::exercise().tested(gentle_hike::call).answer(example), expected);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(gentle_hike::call).assert_right_on_tiny_inputs();
}

#[test]
fn the_first_example_has_this_answer() {
    insta::assert_snapshot!("task", judge::exercise().tested(gentle_hike::call).text("task"));
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(gentle_hike::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
