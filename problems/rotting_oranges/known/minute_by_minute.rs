// expect: pass above-target
//! Copies and sweeps the whole grid for each minute.

pub struct Solution;

impl Solution {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let mut minutes = 0;
        while grid.iter().flatten().any(|&cell| cell == 1) {
            let before = grid.clone();
            for r in 0..grid.len() {
                for c in 0..grid[0].len() {
                    let around =
                        [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))];
                    let is_rotten = |&(r, c): &(usize, usize)| {
                        before.get(r).and_then(|row| row.get(c)) == Some(&2)
                    };
                    if grid[r][c] == 1 && around.iter().any(is_rotten) {
                        grid[r][c] = 2;
                    }
                }
            }
            if grid == before {
                return -1;
            }
            minutes += 1;
        }
        minutes
    }
}
