// expect: wrong merge-counted-twice
//! Takes every edge to join two groups.

pub struct Solution;

impl Solution {
    pub fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        n - edges.len() as i32
    }
}
