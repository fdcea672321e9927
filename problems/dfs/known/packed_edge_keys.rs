// expect: wrong keys-collide
//! Follows each edge once, and packs an edge into a number that another can have too.

use kata_graph::Graph;

pub fn dfs(graph: &Graph, start: usize) -> Vec<usize> {
    let mut seen = vec![false; graph.node_count()];
    let mut followed = std::collections::HashSet::new();
    let mut stack = vec![start];
    let mut order = Vec::new();
    while let Some(node) = stack.pop() {
        if seen[node] {
            continue;
        }
        seen[node] = true;
        order.push(node);
        for &next in &graph[node] {
            if followed.insert(node * 100_000 + next) {
                stack.push(next);
            }
        }
    }
    order
}
