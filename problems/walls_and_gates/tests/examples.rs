//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::lesson("lesson", vec![vec![0,1,2,2,1],vec![1,-1,-1,1,0],vec![2,-1,i32::MAX,-1,1]])]
#[case::no_gate("no_gate", vec![vec![i32::MAX,i32::MAX]])]
#[case::behind_a_wall("behind_a_wall", vec![vec![0,1,2,-1,i32::MAX]])]
#[case::from_both_ends("from_both_ends", vec![vec![0,1,2,1,0]])]
#[case::round_a_wall("round_a_wall", vec![vec![4,3,2],vec![5,-1,1],vec![6,-1,0]])]
fn each_room_gets_its_nearest_gate(#[case] example: &str, #[case] expected: Vec<Vec<i32>>) {
    assert_eq!(judge::exercise().tested(walls_and_gates::call).answer(example), expected);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(walls_and_gates::call).assert_right_on_tiny_inputs();
}

#[test]
fn the_way_leads_round_a_wall() {
    insta::assert_snapshot!(
        "round_a_wall",
        judge::exercise().tested(walls_and_gates::call).text("round_a_wall")
    );
}

#[rstest]
#[case::too_far("0 INF", vec![0,2], "rooms[0][1] ends as 2, but its nearest gate is 1 move away")]
#[case::wall("0 -1", vec![0,1], "it is a wall")]
#[case::no_way("-1 INF", vec![-1,-1], "it has no way to a gate")]
fn a_wrong_answer_is_explained(#[case] text: &str, #[case] answer: Vec<i32>, #[case] reason: &str) {
    let exercise = judge::exercise();
    let flaw = exercise.check(&exercise.read(text).unwrap(), &vec![answer]).unwrap_err();
    assert!(flaw.message.contains(reason), "{}", flaw.message);
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(walls_and_gates::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
