// expect: wrong only-edges-counted
//! Asks that the edges so far touch more nodes than there are of them.

pub struct Solution;

use std::collections::HashSet;

impl Solution {
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        if edges.len() as i32 != n - 1 {
            return false;
        }
        let mut touched: HashSet<i32> = HashSet::new();
        edges.iter().zip(1usize..).all(|(edge, used)| {
            touched.extend(edge);
            used < touched.len()
        })
    }
}
