pub struct Solution;

impl Solution {
    /// Returns the number of cells in the largest island, or 0 if there is no land.
    ///
    /// `grid[row][column]` is 1 for land and 0 for water. Land is joined up, down, left and right.
    /// There are 1 to 50 rows and 1 to 50 columns. This is LeetCode 695.
    pub fn max_area_of_island(grid: Vec<Vec<i32>>) -> i32 {
        todo!("measure the islands of {} rows", grid.len())
    }
}
