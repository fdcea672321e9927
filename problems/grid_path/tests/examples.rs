//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", Some(8))]
#[case::start_is_end("start_is_end", Some(1))]
#[case::open_room("open_room", Some(6))]
#[case::up_and_to_the_left("up_and_to_the_left", Some(5))]
#[case::away_from_the_end_first("away_from_the_end_first", Some(11))]
#[case::walled_off("walled_off", None)]
#[case::corners_do_not_touch("corners_do_not_touch", None)]
fn the_path_has_the_fewest_cells(#[case] example: &str, #[case] expected: Option<usize>) {
    assert_eq!(
        judge::exercise().tested(grid_path::call).answer(example).map(|path| path.len()),
        expected
    );
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(grid_path::call).assert_right_on_tiny_inputs();
}

#[test]
fn the_only_way_round_is_taken() {
    insta::assert_snapshot!(
        "away_from_the_end_first",
        judge::exercise().tested(grid_path::call).text("away_from_the_end_first")
    );
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(grid_path::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
