// expect: wrong find-stops-short
//! Takes a parent for a root.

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
                let (root, other) = (find(&parent, next), find(&parent, first));
                if root != other {
                    parent[root] = other;
                }
            }
        }
        true
    }
}

fn find(parent: &[usize], node: usize) -> usize {
    parent[node]
}
