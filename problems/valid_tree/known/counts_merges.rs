// expect: pass
//! Counts the pieces that union-find leaves.

pub struct Solution;

impl Solution {
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        let mut pieces = n;
        let mut parent: Vec<usize> = (0..n as usize).collect();
        for edge in &edges {
            let a = find(&mut parent, edge[0] as usize);
            let b = find(&mut parent, edge[1] as usize);
            if a == b {
                return false;
            }
            parent[a] = b;
            pieces -= 1;
        }
        pieces == 1
    }
}

fn find(parent: &mut [usize], mut node: usize) -> usize {
    while parent[node] != node {
        parent[node] = parent[parent[node]];
        node = parent[node];
    }
    node
}
