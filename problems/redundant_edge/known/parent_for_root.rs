// expect: wrong find-stops-short
//! Takes a node's parent for its root.

pub struct Solution;

impl Solution {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut parent: Vec<usize> = (0..=edges.len()).collect();
        for edge in edges {
            let a = find(&mut parent, edge[0] as usize);
            let b = find(&mut parent, edge[1] as usize);
            if a == b {
                return edge;
            }
            parent[a] = b;
        }
        vec![]
    }
}

fn find(parent: &mut [usize], node: usize) -> usize {
    parent[node]
}
