pub struct Solution;

impl Solution {
    /// Changes to `'X'` every `'O'` that has no way to the border over other `'O'` cells.
    ///
    /// `board[row][column]` is the capital letter `'X'` or `'O'`. Steps go up, down, left and
    /// right. There are 1 to 200 rows and 1 to 200 columns. This is LeetCode 130.
    #[allow(clippy::ptr_arg)] // The signature is LeetCode's.
    pub fn solve(board: &mut Vec<Vec<char>>) {
        todo!("capture the regions in {} rows", board.len())
    }
}
