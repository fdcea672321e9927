// expect: wrong union-skips-root
//! Gives a neighbour a new parent, and leaves the rest of its set behind.

pub struct Solution;

impl Solution {
    pub fn is_bipartite(graph: Vec<Vec<i32>>) -> bool {
        let mut parent: Vec<usize> = (0..graph.len()).collect();
        for (node, list) in graph.iter().enumerate() {
            for &next in list {
                let (first, next) = (list[0] as usize, next as usize);
                if find(&parent, node) == find(&parent, next) {
                    return false;
                }
                if find(&parent, next) != find(&parent, first) {
                    parent[next] = find(&parent, first);
                }
            }
        }
        true
    }
}

fn find(parent: &[usize], node: usize) -> usize {
    if parent[node] == node { node } else { find(parent, parent[node]) }
}
