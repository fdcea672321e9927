// expect: wrong first-edge-returned
//! Starts every node with the same parent.

pub struct Solution;

impl Solution {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut parent: Vec<usize> = vec![0; edges.len() + 1];
        for edge in edges {
            let a = find(&mut parent, edge[0] as usize);
            let b = find(&mut parent, edge[1] as usize);
            if a == b {
                return edge;
            }
            parent[a] = b;
        }
        unreachable!("n edges on n nodes always close a cycle")
    }
}

fn find(parent: &mut [usize], mut node: usize) -> usize {
    while parent[node] != node {
        parent[node] = parent[parent[node]];
        node = parent[node];
    }
    node
}
