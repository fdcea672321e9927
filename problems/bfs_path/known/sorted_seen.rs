// expect: slow linear-scan
//! Keeps the seen nodes in a sorted list, which shifts at each insertion.

use std::collections::VecDeque;

use kata_graph::Graph;

pub fn bfs_path(graph: &Graph, src: usize, dst: usize) -> Option<Vec<usize>> {
    let mut seen = vec![src];
    let mut parent = vec![usize::MAX; graph.node_count()];
    let mut queue = VecDeque::from([src]);
    while let Some(node) = queue.pop_front() {
        for &next in &graph[node] {
            if let Err(place) = seen.binary_search(&next) {
                seen.insert(place, next);
                parent[next] = node;
                queue.push_back(next);
            }
        }
    }
    seen.binary_search(&dst).ok()?;
    let mut path = vec![dst];
    let mut node = dst;
    while node != src {
        node = parent[node];
        path.push(node);
    }
    path.reverse();
    Some(path)
}
