//! Tests the checker. No solution is called.

#[path = "../judge.rs"]
mod judge;

use kata_kinds::adjacency::copied::Copied;
use rstest::rstest;

/// In the right copy of this graph, places 0 to 2 are the originals and 3 to 5 their copies.
fn check(change: fn(&mut Copied)) -> Result<(), String> {
    let exercise = judge::exercise();
    let input = exercise.read("adjList = [[2,3],[1],[1]]").unwrap();
    let mut copy = Copied::of(&input);
    change(&mut copy);
    exercise.check(&input, &copy).map_err(|flaw| flaw.message)
}

#[test]
fn a_copy_may_list_its_neighbours_in_any_order() {
    assert_eq!(check(|copy| copy.nodes[3].1.reverse()), Ok(()));
}

#[rstest]
#[case::none(|copy: &mut Copied| copy.returned = None, "It returned None")]
#[case::original(|copy: &mut Copied| copy.returned = Some(0), "It returned the original node 1")]
#[case::other_node(|copy: &mut Copied| copy.returned = Some(4), "with the value 2, not 1")]
#[case::link_back(|copy: &mut Copied| copy.nodes[5].1 = vec![0], "leads to the original node 1")]
#[case::two_copies(|copy: &mut Copied| copy.nodes[5].0 = 2, "two nodes with the value 2")]
#[case::strange_value(|copy: &mut Copied| copy.nodes[5].0 = -7, "node 1 lists [-7, 2]")]
#[case::one_way(|copy: &mut Copied| copy.nodes[5].1.clear(), "node 3 lists [], but")]
#[case::value_changed(|copy: &mut Copied| copy.nodes[1].0 = -2, "its value is now -2")]
#[case::reordered(|copy: &mut Copied| copy.nodes[0].1.reverse(), "now lists [3, 2]")]
#[case::relinked(|copy: &mut Copied| copy.nodes[1].1 = vec![3], "now leads to other nodes")]
fn any_other_change_is_refused(#[case] change: fn(&mut Copied), #[case] cause: &str) {
    let message = check(change).unwrap_err();
    assert!(message.contains(cause), "{message}");
}
