//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", 4)]
#[case::all_water("all_water", 0)]
#[case::one_cell("one_cell", 1)]
#[case::corners_do_not_touch("corners_do_not_touch", 3)]
#[case::largest_in_the_middle("largest_in_the_middle", 3)]
#[case::ring("ring", 8)]
fn the_largest_island_is_measured(#[case] example: &str, #[case] expected: i32) {
    assert_eq!(judge::exercise().tested(largest_island::call).answer(example), expected);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(largest_island::call).assert_right_on_tiny_inputs();
}

#[test]
fn each_cell_of_a_ring_counts_once() {
    insta::assert_snapshot!("ring", judge::exercise().tested(largest_island::call).text("ring"));
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(largest_island::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
