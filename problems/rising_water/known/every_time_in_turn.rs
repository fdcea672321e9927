// expect: pass above-target
//! Floods afresh for each time.

pub struct Solution;

impl Solution {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        (0..).find(|&time| Self::crosses(&grid, time)).unwrap()
    }

    fn crosses(grid: &[Vec<i32>], time: i32) -> bool {
        let n = grid.len();
        let mut seen = vec![vec![false; n]; n];
        let mut stack = vec![(0usize, 0usize)];
        while let Some((r, c)) = stack.pop() {
            if r < n && c < n && !seen[r][c] && grid[r][c] <= time {
                seen[r][c] = true;
                stack.extend([
                    (r, c + 1),
                    (r + 1, c),
                    (r, c.wrapping_sub(1)),
                    (r.wrapping_sub(1), c),
                ]);
            }
        }
        seen[n - 1][n - 1]
    }
}
