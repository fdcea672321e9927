// expect: wrong edge-off-the-cycle
//! Takes the extra edge to be the last in the list.

pub struct Solution;

impl Solution {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        edges[edges.len() - 1].clone()
    }
}
