//! Exercises whose answer is the order in which a search visits the nodes.

mod check;
mod mistakes;

use kata_judge::prelude::*;

use super::directed::Directed;
use super::mistakes::slow_rows;
use super::query::Query;
use super::shapes;
pub use super::shapes::comb;
pub use check::{check_breadth_first, check_depth_first, preorder};
pub use mistakes::{breadth_first_rows, depth_first_rows};

const EXAMPLES: &[(&str, &str)] = &[
    ("lesson", "graph = [[1,4],[0,2,3,4],[1,3],[1,2,4],[0,1,3]], start = 0"),
    ("one_node", "graph = [[]], start = 0"),
    ("two_branches", "graph = [[1,2],[3],[4],[],[]], start = 0"),
    ("two_routes_to_one_node", "graph = [[1,2],[3],[3],[]], start = 0"),
    ("cycle_back_to_the_start", "graph = [[1],[2],[0]], start = 1"),
    ("unreachable_nodes", "graph = [[1],[2],[],[2]], start = 1"),
    ("self_loop_and_repeated_edge", "graph = [[0,1,1],[1]], start = 0"),
];

/// What every such exercise declares. `more_shapes` go after the stock ones.
pub fn exercise(
    solve: fn(&Query) -> Vec<usize>,
    more_shapes: Vec<Shape<Query>>,
) -> Exercise<Query, Vec<usize>> {
    let mut shapes = shapes::all(false);
    shapes.extend(more_shapes);
    Exercise::new(Directed { has_target: false }, solve)
        .examples(EXAMPLES)
        .target("O(V + E)")
        .proof(|_, order| Marks::order(order.iter().copied()))
        .shapes(shapes)
        .mistakes(slow_rows(false))
}
