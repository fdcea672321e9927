pub struct Solution;

impl Solution {
    /// Returns `[row, column]` for each cell from which water can get to both oceans, in any order.
    ///
    /// Water moves up, down, left or right to a cell that is no higher. The first row and column
    /// drain into the Pacific, and the last row and column into the Atlantic. There are 1 to 200
    /// rows and 1 to 200 columns, with heights from 0 to 100,000. This is LeetCode 417.
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        todo!("follow the rain on {} rows", heights.len())
    }
}
