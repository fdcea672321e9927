//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", 5)]
#[case::one_cell("one_cell", 0)]
#[case::lower_way_round("lower_way_round", 2)]
#[case::peak_at_the_start("peak_at_the_start", 3)]
#[case::peak_at_the_end("peak_at_the_end", 3)]
#[case::back_to_the_left("back_to_the_left", 16)]
fn the_time_is_the_peak_of_the_best_route(#[case] example: &str, #[case] expected: i32) {
    assert_eq!(judge::exercise().tested(rising_water::call).answer(example), expected);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(rising_water::call).assert_right_on_tiny_inputs();
}

#[test]
fn a_route_may_turn_back() {
    insta::assert_snapshot!(
        "back_to_the_left",
        judge::exercise().tested(rising_water::call).text("back_to_the_left")
    );
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(rising_water::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}

#[rstest]
#[case::oblong("[[0,1]]", "the grid must be square, but has 2 cells, 2 wide and 1 high")]
#[case::repeat("[[0,1],[1,2]]", "grid[1][0] is 1; use each number from 0 to 3 once")]
#[case::too_high("[[0,1],[2,4]]", "grid[1][1] is 4; use each number from 0 to 3 once")]
fn a_grid_that_breaks_the_rules_is_refused(#[case] text: &str, #[case] cause: &str) {
    assert_eq!(judge::exercise().read(text).unwrap_err(), cause);
}
