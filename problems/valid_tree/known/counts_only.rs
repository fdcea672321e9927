// expect: wrong only-edges-counted
//! Counts the edges, and no more.

pub struct Solution;

impl Solution {
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        edges.len() + 1 == n as usize
    }
}
