//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", Some(8))]
#[case::start_is_end("start_is_end", Some(0))]
#[case::every_route_ties("every_route_ties", Some(6))]
#[case::out_of_a_pocket("out_of_a_pocket", Some(9))]
#[case::near_side_is_longer("near_side_is_longer", Some(10))]
#[case::no_way_in("no_way_in", None)]
fn the_path_has_the_fewest_steps(#[case] example: &str, #[case] steps: Option<usize>) {
    assert_eq!(
        judge::exercise().tested(a_star::call).answer(example).map(|path| path.len() - 1),
        steps
    );
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(a_star::call).assert_right_on_tiny_inputs();
}

#[test]
fn the_side_that_looks_nearer_is_given_up() {
    insta::assert_snapshot!(
        "near_side_is_longer",
        judge::exercise().tested(a_star::call).text("near_side_is_longer")
    );
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(a_star::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
