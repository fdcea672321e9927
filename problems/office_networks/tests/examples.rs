//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::five_computers("five_computers", 2)]
#[case::one_cable("one_cable", 1)]
#[case::two_cables("two_cables", 2)]
fn counts_the_networks(#[case] example: &str, #[case] expected: usize) {
    assert_eq!(judge::exercise().tested(office_networks::call).answer(example), expected);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(office_networks::call).assert_right_on_tiny_inputs();
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(office_networks::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
