//! Tests `src/solution.rs`, or the reference with `--features reference`.

#[path = "../judge.rs"]
mod judge;

use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case::two_hydrants("two_hydrants", vec![vec![0,1,2,1],vec![1,2,1,0]])]
#[case::in_the_middle("in_the_middle", vec![vec![2,1,2],vec![1,0,1],vec![2,1,2]])]
#[case::in_a_corner("in_a_corner", vec![vec![0,1,2],vec![1,2,3],vec![2,3,4]])]
fn each_block_gets_its_closest_hydrant(#[case] example: &str, #[case] expected: Vec<Vec<u32>>) {
    assert_eq!(judge::exercise().tested(hydrant_map::call).answer(example), expected);
}

#[test]
fn is_right_on_every_tiny_input() {
    judge::exercise().tested(hydrant_map::call).assert_right_on_tiny_inputs();
}

#[test]
fn two_hydrants_share_the_town() {
    insta::assert_snapshot!(
        "two_hydrants",
        judge::exercise().tested(hydrant_map::call).text("two_hydrants")
    );
}

#[cfg(feature = "reference")]
#[test]
fn the_reference_gives_exactly_these_answers() {
    let drawn = judge::exercise().tested(hydrant_map::call).drawn_examples(kata_draw::plain);
    insta::assert_snapshot!("reference", drawn);
}
