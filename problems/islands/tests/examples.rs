//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", 3)]
#[case::all_water("all_water", 0)]
#[case::one_cell("one_cell", 1)]
#[case::corners_do_not_touch("corners_do_not_touch", 5)]
#[case::hook_to_the_left("hook_to_the_left", 1)]
#[case::island_in_a_lake("island_in_a_lake", 2)]
#[case::opposite_shores("opposite_shores", 2)]
fn each_island_is_counted_once(#[case] example: &str, #[case] expected: i32) {
    assert_eq!(judge::exercise().tested(islands::call).answer(example), expected);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(islands::call).assert_right_on_tiny_inputs();
}

#[test]
fn a_lake_parts_two_islands() {
    insta::assert_snapshot!(
        "island_in_a_lake",
        judge::exercise().tested(islands::call).text("island_in_a_lake")
    );
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(islands::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
