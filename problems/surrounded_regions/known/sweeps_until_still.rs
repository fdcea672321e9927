// expect: pass above-target
//! Sweeps the board until no more cells turn out to be safe.

pub struct Solution;

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for r in 0..board.len() {
                for c in 0..board[0].len() {
                    let is_safe = |(r, c): (usize, usize)| {
                        board.get(r).and_then(|row| row.get(c)).is_none_or(|&cell| cell == 'S')
                    };
                    if board[r][c] == 'O'
                        && [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)]
                            .into_iter()
                            .any(is_safe)
                    {
                        board[r][c] = 'S';
                        changed = true;
                    }
                }
            }
        }
        for cell in board.iter_mut().flatten() {
            *cell = if *cell == 'S' { 'O' } else { 'X' };
        }
    }
}
