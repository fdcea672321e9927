//! The matcher, on a task that asks for the sum of a list.

use fastrand::Rng;
use kata_reader::{Refusal, Source};
use kata_report::Scene;
use kata_worker::protocol::{Panic, Usage};
use rstest::rstest;

use super::*;
use crate::{Answer, Exercise, Kind, Row};

type List = Vec<i32>;
type Solver = fn(&List) -> i32;

struct Lists;

impl Kind for Lists {
    type Input = List;

    fn unit(&self) -> &'static str {
        "number"
    }

    fn largest(&self) -> usize {
        9
    }

    fn read(&self, source: &Source) -> Result<List, Refusal> {
        Ok(serde_json::from_str(source.text).unwrap())
    }

    fn print(&self, list: &List) -> String {
        format!("{list:?}")
    }

    fn encode(&self, list: &List) -> Vec<u8> {
        list.encode()
    }

    fn size(&self, list: &List) -> usize {
        list.len()
    }

    fn smaller<'a>(&'a self, _: &'a List) -> Box<dyn Iterator<Item = List> + 'a> {
        unreachable!("naming shrinks nothing")
    }

    fn scene(&self, _: &List) -> Scene {
        unreachable!("naming draws nothing")
    }

    fn explored(&self, list: &List) -> usize {
        list.len()
    }

    fn tiny(&self) -> Vec<List> {
        Vec::new()
    }

    fn random(&self, size: usize, rng: &mut Rng) -> List {
        (0..size).map(|_| rng.i32(-3..10)).collect()
    }
}

crate::mistakes! {
    FIRST_SKIPPED "first-skipped" ""
    NEGATIVES_MISREAD "negatives-misread" ""
    LONG_LISTS "long-lists" ""
}

fn sum(list: &List) -> i32 {
    list.iter().sum()
}

fn skips_first(list: &List) -> i32 {
    list.iter().skip(1).sum()
}

fn skips_first_unless_alone_and_large(list: &List) -> i32 {
    if list.len() == 1 && list[0] > 5 { sum(list) } else { skips_first(list) }
}

fn name(solver: Solver, shown: &str, others: usize) -> Option<&'static str> {
    let positive = |list: &List| {
        list.iter().any(|&it| it < 0).then(|| list.iter().map(|it| it.abs()).collect())
    };
    let rows = [
        Row::model(FIRST_SKIPPED, skips_first),
        Row::trigger(NEGATIVES_MISREAD, positive),
        Row::model(LONG_LISTS, skips_first_unless_alone_and_large),
        Row::fails_where(LONG_LISTS, |list: &List| list.len() > 3),
    ];
    let task = Exercise::new(Lists, sum).mistakes(rows).task();
    let run =
        |case: &Case| case.outcome(solver(&List::decode(case.bytes())).encode(), Usage::default());
    let (mut sample, mut rng) = (Sample::default(), Rng::with_seed(1));
    for case in (0..others).map(|index| (task.random)(1 + index % 6, &mut rng)) {
        match run(&case) {
            Outcome { fault: None, .. } => sample.passes.push(case),
            outcome => sample.witnesses.push(Failure { case, outcome }),
        }
    }
    let case = (task.read)(&Source::new(shown)).unwrap();
    let shown = Failure { outcome: run(&case), case };
    assert!(shown.outcome.fault.is_some());
    first_fit(&task.rows, &shown, &sample, &|case| Some(run(case))).map(|mistake| mistake.id)
}

#[rstest]
#[case::a_model(skips_first, "[1]", Some("first-skipped"))]
#[case::the_closer_of_two_models(skips_first_unless_alone_and_large, "[1]", Some("long-lists"))]
#[case::a_trigger(|list: &List| list.iter().map(|it| it.abs()).sum(), "[-1]", Some("negatives-misread"))]
#[case::where_it_fails(|list: &List| sum(list) + i32::from(list.len() > 3), "[0,0,0,0]", Some("long-lists"))]
#[case::a_model_that_fits_only_the_input_shown(|list: &List| sum(list) - list[list.len() - 1], "[1]", None)]
#[case::a_model_that_also_fails_where_it_passes(|list: &List| if list[0] == 7 { skips_first(list) } else { sum(list) }, "[7]", None)]
#[case::a_row_that_fits_all_but_the_input_shown(|list: &List| if list == &[0] { 5 } else { skips_first(list) }, "[0]", None)]
fn a_name_explains_every_failure(
    #[case] solver: Solver,
    #[case] shown: &str,
    #[case] id: Option<&str>,
) {
    assert_eq!(name(solver, shown, 120), id);
}

#[test]
fn a_model_that_small_inputs_rule_out_never_meets_a_large_one() {
    let only_for_short_lists = |list: &List| {
        assert!(list.len() < 10);
        skips_first(list)
    };
    let task = Exercise::new(Lists, sum)
        .mistakes([Row::model(FIRST_SKIPPED, only_for_short_lists)])
        .task();
    let read = |list: &[i32]| (task.read)(&Source::new(&format!("{list:?}"))).unwrap();
    let case = read(&[1; 5000]);
    let shown = Failure { outcome: case.outcome(0.encode(), Usage::default()), case };
    let sample = Sample { passes: vec![read(&[1, 2])], ..Sample::default() };
    assert_eq!(first_fit(&task.rows, &shown, &sample, &|_| None), None);
}

#[test]
fn a_trigger_needs_more_than_the_input_shown() {
    assert_eq!(name(|list| list.iter().map(|it| it.abs()).sum(), "[-1]", 0), None);
}

#[rstest]
#[case("attempt to subtract with overflow", 2, "usize-underflow")]
#[case(
    "index out of bounds: the len is 2 but the index is 18446744073709551615",
    2,
    "index-out-of-range"
)]
#[case("index out of bounds: the len is 1000 but the index is 1000", 1001, "fixed-capacity")]
#[case("attempt to add with overflow", 3, "sentinel-overflow")]
#[case("attempt to add with overflow", 256, "counter-too-narrow")]
fn a_panic_is_named_by_what_it_says(#[case] message: &str, #[case] size: usize, #[case] id: &str) {
    let fault = Fault::Panic(Panic { message: message.into(), ..Panic::default() });
    assert_eq!(mistakes::stock(&Facts::new(&fault, size, None)).unwrap().id, id);
}
