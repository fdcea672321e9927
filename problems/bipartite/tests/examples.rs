//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", false)]
#[case::square("square", true)]
#[case::square_with_a_diagonal("square_with_a_diagonal", false)]
#[case::one_node("one_node", true)]
#[case::ring_of_five("ring_of_five", false)]
#[case::triangle_in_a_second_piece("triangle_in_a_second_piece", false)]
#[case::chain_out_of_order("chain_out_of_order", true)]
fn tells_whether_two_colours_are_enough(#[case] example: &str, #[case] expected: bool) {
    assert_eq!(judge::exercise().tested(bipartite::call).answer(example), expected);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(bipartite::call).assert_right_on_tiny_inputs();
}

#[test]
fn an_odd_ring_needs_three_colours() {
    insta::assert_snapshot!(
        "ring_of_five",
        judge::exercise().tested(bipartite::call).text("ring_of_five")
    );
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(bipartite::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
