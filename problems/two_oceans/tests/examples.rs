//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", &[[0,3],[1,0],[1,2],[2,0],[2,1]])]
#[case::one_cell("one_cell", &[[0,0]])]
#[case::four_cells("four_cells", &[[0,1],[1,0],[1,1]])]
#[case::level_ground("level_ground", &[[0,0],[0,1],[0,2],[1,0],[1,1],[1,2]])]
#[case::spiral("spiral", &[[0,2],[1,0],[1,1],[1,2],[2,0],[2,1],[2,2]])]
fn lists_the_cells_that_drain_both_ways(#[case] example: &str, #[case] expected: &[[i32; 2]]) {
    let mut cells = judge::exercise().tested(two_oceans::call).answer(example);
    cells.sort();
    assert_eq!(cells, expected);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(two_oceans::call).assert_right_on_tiny_inputs();
}

#[test]
fn a_single_cell_touches_both_oceans() {
    insta::assert_snapshot!(
        "one_cell",
        judge::exercise().tested(two_oceans::call).text("one_cell")
    );
}

#[rstest]
#[case::missing("1 2", vec![vec![0,1]], "[0, 0] is missing")]
#[case::twice("7", vec![vec![0,0],vec![0,0]], "[0, 0] is listed twice")]
#[case::outside("7", vec![vec![0,-1]], "is not the [row, column] of a cell")]
#[case::not_a_pair("7", vec![vec![0]], "is not the [row, column] of a cell")]
#[case::one_ocean("1 2/4 3", vec![vec![0,0]], "cannot get to the Atlantic")]
fn a_wrong_answer_is_explained(
    #[case] text: &str,
    #[case] answer: Vec<Vec<i32>>,
    #[case] reason: &str,
) {
    let exercise = judge::exercise();
    let flaw = exercise.check(&exercise.read(text).unwrap(), &answer).unwrap_err();
    assert!(flaw.message.contains(reason), "{}", flaw.message);
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(two_oceans::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
