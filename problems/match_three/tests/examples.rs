//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", Some((6, 3)))]
#[case::no_run("no_run", Some((3, 0)))]
#[case::blocked("blocked", None)]
#[case::gap_in_a_run_of_five("gap_in_a_run_of_five", Some((2, 5)))]
#[case::crossing_runs("crossing_runs", Some((4, 5)))]
#[case::its_old_cell_is_empty("its_old_cell_is_empty", Some((2, 0)))]
#[case::a_bend_is_no_run("a_bend_is_no_run", Some((4, 0)))]
fn the_path_and_the_score_have_these_sizes(
    #[case] example: &str,
    #[case] expected: Option<(usize, usize)>,
) {
    let played = judge::exercise().tested(match_three::call).answer(example);
    assert_eq!(played.map(|(path, cleared)| (path.len(), cleared.len())), expected);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(match_three::call).assert_right_on_tiny_inputs();
}

#[test]
fn a_planet_does_not_match_itself() {
    insta::assert_snapshot!(
        "its_old_cell_is_empty",
        judge::exercise().tested(match_three::call).text("its_old_cell_is_empty")
    );
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(match_three::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
