//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::task("task", vec![1, 3])]
#[case::three_villages("three_villages", vec![1])]
#[case::five_villages("five_villages", vec![0])]
fn finds_every_best_site(#[case] example: &str, #[case] expected: Vec<usize>) {
    let mut sites = judge::exercise().tested(depot_site::call).answer(example);
    sites.sort_unstable();
    assert_eq!(sites, expected);
}

#[test]
fn an_example_gets_its_one_right_answer() {
    let text = judge::exercise().tested(depot_site::call).text("five_villages");
    insta::assert_snapshot!("five_villages", text);
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(depot_site::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
