// expect: panic union-skips-root
//! Gives the new parent to the edge's end, and panics when it finds no cycle.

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
            parent[edge[1] as usize] = a;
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
