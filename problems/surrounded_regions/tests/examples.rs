//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use kata_kinds::grid::Letters;
use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", "XXXXX/XXXXO/XXXOO/XOXOX")]
#[case::one_cell("one_cell", "O")]
#[case::wider_than_high("wider_than_high", "XXXO/XXXO/XXXX")]
#[case::corners_do_not_touch("corners_do_not_touch", "OXO/XXX/OXO")]
#[case::out_at_the_top("out_at_the_top", "XXXOX/XOXOX/XOOOX/XXXXX")]
fn only_closed_regions_are_captured(#[case] example: &str, #[case] expected: &str) {
    assert_eq!(
        judge::exercise().tested(surrounded_regions::call).answer(example),
        letters(expected)
    );
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(surrounded_regions::call).assert_right_on_tiny_inputs();
}

#[test]
fn a_region_inside_is_captured() {
    insta::assert_snapshot!(
        "lesson",
        judge::exercise().tested(surrounded_regions::call).text("lesson")
    );
}

#[rstest]
#[case::lost("O", "X", "it has a way to the border")]
#[case::kept("XXX/XOX/XXX", "XXX/XOX/XXX", "board[1][1] ends as 'O'")]
#[case::row_removed("O/O", "O", "has 1 row, but must have 2")]
#[case::cell_added("O", "OO", "Row 0 has 2 cells")]
fn a_wrong_answer_is_explained(#[case] text: &str, #[case] answer: &str, #[case] reason: &str) {
    let exercise = judge::exercise();
    let flaw = exercise.check(&exercise.read(text).unwrap(), &letters(answer)).unwrap_err();
    assert!(flaw.message.contains(reason), "{}", flaw.message);
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(surrounded_regions::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}

fn letters(rows: &str) -> Letters {
    Letters(rows.split('/').map(|row| row.bytes().map(i32::from).collect()).collect())
}
