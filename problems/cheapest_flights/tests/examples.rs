//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", 6)]
#[case::stops_to_spare("stops_to_spare", 3)]
#[case::no_direct_flight("no_direct_flight", -1)]
#[case::against_the_flight("against_the_flight", -1)]
#[case::no_flights("no_flights", -1)]
fn finds_the_least_price_within_the_limit(#[case] example: &str, #[case] expected: i32) {
    assert_eq!(judge::exercise().tested(cheapest_flights::call).answer(example), expected);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(cheapest_flights::call).assert_right_on_tiny_inputs();
}

#[test]
fn an_example_gets_its_one_right_answer() {
    let text = judge::exercise().tested(cheapest_flights::call).text("lesson");
    insta::assert_snapshot!("lesson", text);
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(cheapest_flights::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
