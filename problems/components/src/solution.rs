pub struct Solution;

impl Solution {
    /// Returns how many connected components the graph on the nodes `0..n` has.
    ///
    /// Each `[a, b]` in `edges` joins `a` and `b` both ways. A node with no edge is a component of
    /// its own. This is LeetCode 323.
    pub fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        todo!("count the components of {n} nodes joined by {edges:?}")
    }
}
