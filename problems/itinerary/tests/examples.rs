//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", "JFK OSL ROM JFK AMS BER")]
#[case::one_ticket("one_ticket", "JFK LIM")]
#[case::two_round_trips("two_round_trips", "JFK BOS JFK SYD JFK")]
#[case::same_ticket_twice("same_ticket_twice", "JFK DEL JFK DEL")]
#[case::way_out_comes_last("way_out_comes_last", "JFK OSL ROM OSL JFK AMS")]
fn finds_the_first_trip(#[case] example: &str, #[case] expected: &str) {
    assert_eq!(judge::exercise().tested(itinerary::call).answer(example).join(" "), expected);
}

#[rstest]
#[case::stranded("[[JFK,AMS],[OSL,ROM]]", "no trip from JFK uses every ticket")]
#[case::two_ends("[[JFK,AMS],[JFK,OSL]]", "no trip from JFK uses every ticket")]
#[case::long_code("JFK -> OSLO", "`OSLO` is not a code of three letters")]
#[case::going_nowhere("[[JFK,JFK]]", "a ticket leads from JFK to itself")]
fn tickets_that_break_the_rules_are_refused(#[case] text: &str, #[case] cause: &str) {
    assert_eq!(judge::exercise().read(text), Err(cause.into()));
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(itinerary::call).assert_right_on_tiny_inputs();
}

#[test]
fn a_dead_end_is_kept_for_last() {
    let text = judge::exercise().tested(itinerary::call).text("lesson");
    insta::assert_snapshot!("lesson", text);
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(itinerary::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
