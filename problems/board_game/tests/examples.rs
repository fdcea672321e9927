//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::task("task", Some(3))]
#[case::no_arrows("no_arrows", Some(2))]
#[case::two_lifts("two_lifts", Some(3))]
fn the_game_takes_so_many_turns(#[case] example: &str, #[case] expected: Option<usize>) {
    assert_eq!(judge::exercise().tested(board_game::call).answer(example), expected);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(board_game::call).assert_right_on_tiny_inputs();
}

#[test]
fn the_first_example_has_this_answer() {
    insta::assert_snapshot!("task", judge::exercise().tested(board_game::call).text("task"));
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(board_game::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
