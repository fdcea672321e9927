//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::task("task", Some(6))]
#[case::clear_floor("clear_floor", Some(3))]
#[case::two_blasts("two_blasts", Some(4))]
fn the_team_takes_so_many_minutes(#[case] example: &str, #[case] expected: Option<usize>) {
    assert_eq!(judge::exercise().tested(mine_rescue::call).answer(example), expected);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(mine_rescue::call).assert_right_on_tiny_inputs();
}

#[test]
fn the_first_example_has_this_answer() {
    insta::assert_snapshot!("task", judge::exercise().tested(mine_rescue::call).text("task"));
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(mine_rescue::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
