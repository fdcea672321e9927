//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", false)]
#[case::two_routes_meet("two_routes_meet", true)]
#[case::ring_of_three("ring_of_three", false)]
#[case::needs_itself("needs_itself", false)]
#[case::no_prerequisites("no_prerequisites", true)]
fn tells_whether_all_can_be_taken(#[case] example: &str, #[case] expected: bool) {
    assert_eq!(judge::exercise().tested(course_cycle::call).answer(example), expected);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(course_cycle::call).assert_right_on_tiny_inputs();
}

#[test]
fn an_example_gets_its_one_right_answer() {
    let text = judge::exercise().tested(course_cycle::call).text("lesson");
    insta::assert_snapshot!("lesson", text);
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(course_cycle::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
