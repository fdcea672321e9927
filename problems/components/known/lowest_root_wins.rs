// expect: pass above-target
//! Keeps the lower root, which does not keep the way up short.

pub struct Solution;

impl Solution {
    pub fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        let mut parent: Vec<usize> = (0..n as usize).collect();
        let mut groups = n;
        for edge in &edges {
            let a = find(&parent, edge[0] as usize);
            let b = find(&parent, edge[1] as usize);
            if a != b {
                parent[a.max(b)] = a.min(b);
                groups -= 1;
            }
        }
        groups
    }
}

fn find(parent: &[usize], mut node: usize) -> usize {
    while parent[node] != node {
        node = parent[node];
    }
    node
}
