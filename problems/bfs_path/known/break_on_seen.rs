// expect: wrong stops-early
//! Leaves a list at its first seen node.

use std::collections::VecDeque;

use kata_graph::Graph;

pub fn bfs_path(graph: &Graph, src: usize, dst: usize) -> Option<Vec<usize>> {
    let mut seen = vec![false; graph.node_count()];
    let mut parent = vec![usize::MAX; graph.node_count()];
    seen[src] = true;
    let mut queue = VecDeque::from([src]);
    while let Some(node) = queue.pop_front() {
        for &next in &graph[node] {
            if !seen[next] {
                seen[next] = true;
                parent[next] = node;
                queue.push_back(next);
            } else {
                break;
            }
        }
    }
    if !seen[dst] {
        return None;
    }
    let mut path = vec![dst];
    let mut node = dst;
    while node != src {
        node = parent[node];
        path.push(node);
    }
    path.reverse();
    Some(path)
}
