// expect: wrong diagonal-step
//! Also steps through corners.

pub struct Solution;

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (rows, columns) = (board.len(), board[0].len());
        let mut stack = Vec::new();
        for r in 0..rows {
            stack.extend([(r, 0), (r, columns - 1)]);
        }
        for c in 0..columns {
            stack.extend([(0, c), (rows - 1, c)]);
        }
        while let Some((r, c)) = stack.pop() {
            if r < rows && c < columns && board[r][c] == 'O' {
                board[r][c] = 'S';
                stack.extend(
                    (0..9).map(|at| ((r + at / 3).wrapping_sub(1), (c + at % 3).wrapping_sub(1))),
                );
            }
        }
        for cell in board.iter_mut().flatten() {
            *cell = if *cell == 'S' { 'O' } else { 'X' };
        }
    }
}
