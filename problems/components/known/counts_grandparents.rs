// expect: wrong depends-on-edge-order
//! Counts different grandparents at the end.

pub struct Solution;

use std::collections::HashSet;

fn leader(up: &mut Vec<usize>, x: usize) -> usize {
    if up[x] != x {
        up[x] = leader(up, up[x]);
    }
    up[x]
}

impl Solution {
    pub fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        let n = n as usize;
        let mut up: Vec<usize> = (0..n).collect();
        for e in &edges {
            let a = leader(&mut up, e[0] as usize);
            let b = leader(&mut up, e[1] as usize);
            up[b] = a;
        }
        let mut groups = HashSet::new();
        for i in 0..n {
            up[i] = up[up[i]];
            groups.insert(up[i]);
        }
        groups.len() as i32
    }
}
