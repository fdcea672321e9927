pub struct Solution;

impl Solution {
    /// Returns the last edge in `edges` whose removal leaves a tree, as it is written there.
    ///
    /// The graph is a tree on the nodes `1..=edges.len()`, with one more edge. Each `[a, b]` joins
    /// `a` and `b` both ways. This is LeetCode 684.
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        todo!("find the edge too many among {edges:?}")
    }
}
