// expect: wrong find-stops-short
//! Takes a node's parent for its root.

pub struct Solution;

impl Solution {
    pub fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        let mut parent: Vec<usize> = (0..n as usize).collect();
        let mut groups = n;
        for edge in &edges {
            let a = find(&mut parent, edge[0] as usize);
            let b = find(&mut parent, edge[1] as usize);
            if a != b {
                parent[a] = b;
                groups -= 1;
            }
        }
        groups
    }
}

fn find(parent: &mut [usize], node: usize) -> usize {
    parent[node]
}
