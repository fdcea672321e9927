// expect: wrong counter-too-narrow
//! Squeezes the start, and no other node, into 16 bits.

use kata_graph::Graph;
use std::collections::{HashSet, VecDeque};

pub fn bfs(graph: &Graph, start: usize) -> Vec<usize> {
    let start = usize::from(start as u16);
    let mut seen = HashSet::from([start]);
    let mut queue = VecDeque::from([start]);
    let mut order = Vec::new();
    while let Some(node) = queue.pop_front() {
        order.push(node);
        for &next in graph.neighbors(node) {
            if seen.insert(next) {
                queue.push_back(next);
            }
        }
    }
    order
}
