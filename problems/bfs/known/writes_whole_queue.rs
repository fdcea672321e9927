// expect: slow linear-scan
//! Writes out the whole queue at each step.

use kata_graph::Graph;
use std::io::Write;
pub fn bfs(graph: &Graph, start: usize) -> Vec<usize> {
    let mut out = std::io::stdout().lock();
    let mut seen = vec![false; graph.node_count()];
    seen[start] = true;
    let mut queue = std::collections::VecDeque::from([start]);
    let mut order = Vec::new();
    while let Some(node) = queue.pop_front() {
        order.push(node);
        writeln!(out, "visit {node} {queue:?}").unwrap();
        for &next in graph.neighbors(node) {
            if !seen[next] {
                seen[next] = true;
                queue.push_back(next);
            }
        }
    }
    order
}
