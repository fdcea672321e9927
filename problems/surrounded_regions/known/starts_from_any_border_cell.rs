// expect: wrong through-a-wall
//! Searches inwards from an `X` on the border too.

pub struct Solution;

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is LeetCode's.
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (rows, columns) = (board.len(), board[0].len());
        let mut stack = Vec::new();
        for r in 0..rows {
            stack.extend([(r, 0), (r, columns - 1), (r, 1), (r, columns.wrapping_sub(2))]);
        }
        for c in 0..columns {
            stack.extend([(0, c), (rows - 1, c), (1, c), (rows.wrapping_sub(2), c)]);
        }
        while let Some((r, c)) = stack.pop() {
            if r < rows && c < columns && board[r][c] == 'O' {
                board[r][c] = 'S';
                stack.extend([(r, c + 1), (r, c.wrapping_sub(1))]);
                stack.extend([(r + 1, c), (r.wrapping_sub(1), c)]);
            }
        }
        for cell in board.iter_mut().flatten() {
            *cell = if *cell == 'S' { 'O' } else { 'X' };
        }
    }
}
