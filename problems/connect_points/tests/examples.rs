//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", 8)]
#[case::negative_coordinates("negative_coordinates", 9)]
#[case::one_point("one_point", 0)]
#[case::a_star_and_not_a_chain("a_star_and_not_a_chain", 6)]
#[case::two_far_pairs("two_far_pairs", 23)]
#[case::opposite_corners("opposite_corners", 4_000_000)]
fn the_total_is_the_least(#[case] example: &str, #[case] expected: i32) {
    assert_eq!(judge::exercise().tested(connect_points::call).answer(example), expected);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(connect_points::call).assert_right_on_tiny_inputs();
}

#[test]
fn the_first_example_has_this_answer() {
    insta::assert_snapshot!(
        "lesson",
        judge::exercise().tested(connect_points::call).text("lesson")
    );
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(connect_points::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
