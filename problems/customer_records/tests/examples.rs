//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::task("task", &["Ana 555-01 555-02 ana@web", "Ben 555-03"])]
#[case::two_customers("two_customers", &["Eva eva@web", "Raj raj@web"])]
#[case::one_customer("one_customer", &["Mei 555-04 555-05 mei@web"])]
fn gives_one_record_for_each_customer(#[case] example: &str, #[case] expected: &[&str]) {
    let answer = judge::exercise().tested(customer_records::call).answer(example);
    let mut rows: Vec<_> = answer.iter().map(|row| row.join(" ")).collect();
    rows.sort();
    assert_eq!(rows, expected);
}

#[rstest]
#[case::in_order(&["A x y", "A", "A"], true)]
#[case::in_another_order(&["A", "A x y", "A"], true)]
#[case::namesakes_as_one(&["A x y", "A"], false)]
#[case::unsorted(&["A y x", "A", "A"], false)]
#[case::one_too_many(&["A x y", "A", "A", "A"], false)]
fn customers_may_come_in_any_order(#[case] rows: &[&str], #[case] is_right: bool) {
    let exercise = judge::exercise();
    let records = exercise.read("[[A, y, x], [A], [A, x], [A]]").unwrap();
    let answer = rows.iter().map(|row| row.split(' ').map(String::from).collect()).collect();
    assert_eq!(exercise.check(&records, &answer).is_ok(), is_right);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(customer_records::call).assert_right_on_tiny_inputs();
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(customer_records::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
