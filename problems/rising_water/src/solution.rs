pub struct Solution;

impl Solution {
    /// Returns the least `t` for which a route from the top left to the bottom right has no cell
    /// higher than `t`.
    ///
    /// Steps go up, down, left and right, and both ends count. The grid is n by n, with n from 1
    /// to 50, and holds each height from 0 to n² - 1 once. This is LeetCode 778.
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        todo!("cross {} rows", grid.len())
    }
}
