//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::task("task", &[Some(8.0), Some(0.25), None])]
#[case::one_offer("one_offer", &[Some(4.0)])]
#[case::three_offers("three_offers", &[Some(5.0), Some(10.0)])]
fn answers_each_question(#[case] example: &str, #[case] expected: &[Option<f64>]) {
    let rates = judge::exercise().tested(barter_rates::call).answer(example).0;
    let rounded: Vec<_> =
        rates.iter().map(|rate| rate.map(|it| (it * 1e3).round() / 1e3)).collect();
    assert_eq!(rounded, expected);
}

#[rstest]
#[case::rounded(Some(4.000_000_1), true)]
#[case::too_far(Some(4.001), false)]
#[case::not_a_number(Some(f64::NAN), false)]
#[case::unanswered(None, false)]
fn a_rate_may_be_off_by_rounding(#[case] rate: Option<f64>, #[case] is_right: bool) {
    let exercise = judge::exercise();
    let market = exercise.read("[(a, b, 4)], [(a, b)]").unwrap();
    let answer = kata_kinds::words::market::Rates(vec![rate]);
    assert_eq!(exercise.check(&market, &answer).is_ok(), is_right);
}

#[test]
fn offers_that_disagree_are_refused() {
    let refusal = judge::exercise().read("[(a, b, 4), (b, a, 2)], [(a, b)]").err().unwrap();
    assert!(refusal.starts_with("the offers disagree"), "{refusal}");
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(barter_rates::call).assert_right_on_tiny_inputs();
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(barter_rates::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
