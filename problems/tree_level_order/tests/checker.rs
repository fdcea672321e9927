//! Tests the checker. No solution is called.

#[path = "../judge.rs"]
mod judge;

use kata_judge::Rng;
use kata_kinds::tree::Tree;
use petgraph::algo::dijkstra;
use petgraph::graph::DiGraph;
use petgraph::visit::Dfs;
use rstest::rstest;

/// A walk that goes left first meets each depth's nodes from left to right.
fn petgraphs_levels(input: &Tree) -> Vec<Vec<i32>> {
    let graph = DiGraph::<(), (), usize>::from_edges(input.edges());
    let depths = dijkstra(&graph, 0.into(), None, |_| 1);
    let mut levels = vec![Vec::new(); depths.values().max().unwrap() + 1];
    let mut search = Dfs::new(&graph, 0.into());
    while let Some(node) = search.next(&graph) {
        levels[depths[&node]].push(input.values[node.index()]);
    }
    levels
}

#[test]
fn it_accepts_petgraphs_levels_and_nothing_else() {
    let exercise = judge::exercise();
    let mut rng = Rng::with_seed(102);
    for _ in 0..500 {
        let input = exercise.random_input(rng.usize(2..40), &mut rng);
        let right = petgraphs_levels(&input);
        assert_eq!(exercise.check(&input, &right), Ok(()), "{}", exercise.print(&input));

        let (mut other, depth) = (right.clone(), rng.usize(1..right.len()));
        match rng.u8(..5) {
            0 => other[depth].reverse(),
            1 => other.truncate(depth),
            2 => other.push(Vec::new()),
            3 => other[depth][0] += 1,
            _ => {
                let moved = other[depth].remove(0);
                other[depth - 1].push(moved);
            }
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
#[case(vec![vec![1], vec![3, 2]], "Level 1 has 3 where it needs 2, the left child of 1.")]
#[case(vec![vec![1], vec![2], vec![3]], "Level 1 ends where it needs 3, the right child of 1.")]
#[case(vec![vec![1, 2, 3]], "Level 0 lists 3 values, but it has 1 node.")]
#[case(vec![vec![1], vec![2, 3], vec![]], "It returned 3 levels, but the tree has 2 levels.")]
fn it_points_at_the_first_bad_level(#[case] answer: Vec<Vec<i32>>, #[case] message: &str) {
    let exercise = judge::exercise();
    assert_eq!(
        exercise.check(&exercise.read("[1,2,3]").unwrap(), &answer).unwrap_err().message,
        message
    );
}
