//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", 5)]
#[case::chain("chain", 3)]
#[case::no_prerequisites("no_prerequisites", 2)]
#[case::short_cut("short_cut", 3)]
#[case::cycle_after_a_free_course("cycle_after_a_free_course", 0)]
#[case::course_on_its_own("course_on_its_own", 3)]
fn orders_every_course_or_none(#[case] example: &str, #[case] length: usize) {
    assert_eq!(judge::exercise().tested(course_order::call).answer(example).len(), length);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(course_order::call).assert_right_on_tiny_inputs();
}

#[test]
fn a_course_waits_for_its_last_prerequisite() {
    insta::assert_snapshot!(
        "short_cut",
        judge::exercise().tested(course_order::call).text("short_cut")
    );
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(course_order::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
