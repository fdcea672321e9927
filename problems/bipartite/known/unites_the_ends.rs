// expect: wrong colour-not-alternated
//! Unites the two ends of each edge.

pub struct Solution;

impl Solution {
    pub fn is_bipartite(graph: Vec<Vec<i32>>) -> bool {
        let mut parent: Vec<usize> = (0..graph.len()).collect();
        for (node, list) in graph.iter().enumerate() {
            for &next in list {
                let next = next as usize;
                if find(&parent, node) == find(&parent, next) {
                    return false;
                }
                let (root, other) = (find(&parent, next), find(&parent, node));
                parent[root] = other;
            }
        }
        true
    }
}

fn find(parent: &[usize], node: usize) -> usize {
    if parent[node] == node { node } else { find(parent, parent[node]) }
}
