pub struct Solution;

impl Solution {
    /// Returns whether the graph on the nodes `0..n` is a tree: in one piece, and with no cycle.
    ///
    /// Each `[a, b]` in `edges` joins `a` and `b` both ways. This is LeetCode 261.
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        todo!("tell whether {edges:?} make a tree of {n} nodes")
    }
}
