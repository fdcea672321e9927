//! Tests the checker. No solution is called.

#[path = "../judge.rs"]
mod judge;

use kata_judge::Rng;
use petgraph::graph::DiGraph;
use petgraph::visit::Dfs;
use rstest::rstest;

#[test]
fn it_accepts_petgraphs_order_and_nothing_else() {
    let exercise = judge::exercise();
    let mut rng = Rng::with_seed(144);
    for _ in 0..500 {
        let input = exercise.random_input(rng.usize(2..40), &mut rng);
        // petgraph follows a node's oldest edge first.
        let graph = DiGraph::<(), (), usize>::from_edges(input.edges());
        let mut search = Dfs::new(&graph, 0.into());
        let order = std::iter::from_fn(|| search.next(&graph));
        let right: Vec<_> = order.map(|node| input.values[node.index()]).collect();
        assert_eq!(exercise.check(&input, &right), Ok(()), "{}", exercise.print(&input));

        let (mut other, at) = (right.clone(), rng.usize(..right.len()));
        match rng.u8(..4) {
            0 => other.swap(at, rng.usize(..right.len())),
            1 => other.truncate(at),
            2 => other.push(right[at]),
            _ => other[at] += 1,
        }
        assert_eq!(
            exercise.check(&input, &other).is_ok(),
            other == right,
            "{}",
            exercise.print(&input)
        );
    }
}

#[rstest]
#[case(vec![2, 1, 3], "At the start the list has 2, but next comes 1, the root.")]
#[case(vec![1, 2], "After 2 right values the list ends, but next comes 3, the right child of 1.")]
#[case(vec![1, 2, 3, 0], "After 3 right values the list has 0, but no node is left.")]
fn it_points_at_the_first_bad_value(#[case] answer: Vec<i32>, #[case] message: &str) {
    let exercise = judge::exercise();
    assert_eq!(
        exercise.check(&exercise.read("[1,2,3]").unwrap(), &answer).unwrap_err().message,
        message
    );
}
