// expect: pass
//! Collects each region, and captures it if no step left the board.

pub struct Solution;

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (rows, columns) = (board.len(), board[0].len());
        let mut seen = vec![vec![false; columns]; rows];
        for at in 0..rows * columns {
            let mut region = Vec::new();
            if Self::is_closed(board, &mut seen, &mut region, at / columns, at % columns) {
                region.into_iter().for_each(|(r, c)| board[r][c] = 'X');
            }
        }
    }

    fn is_closed(
        board: &[Vec<char>],
        seen: &mut [Vec<bool>],
        region: &mut Vec<(usize, usize)>,
        r: usize,
        c: usize,
    ) -> bool {
        if r >= board.len() || c >= board[0].len() {
            return false;
        }
        if board[r][c] == 'X' || seen[r][c] {
            return true;
        }
        seen[r][c] = true;
        region.push((r, c));
        let around = [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)];
        around.map(|(r, c)| Self::is_closed(board, seen, region, r, c)) == [true; 4]
    }
}
