// expect: wrong false-survivor
//! Wants every cell to be rotten in the end.

pub struct Solution;

impl Solution {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let mut queue = std::collections::VecDeque::new();
        for (r, row) in grid.iter().enumerate() {
            for (c, &cell) in row.iter().enumerate() {
                if cell == 2 {
                    queue.push_back((r, c, 0));
                }
            }
        }
        let mut last_minute = 0;
        while let Some((r, c, minute)) = queue.pop_front() {
            last_minute = minute;
            for (r, c) in [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)] {
                if r < grid.len() && c < grid[r].len() && grid[r][c] == 1 {
                    grid[r][c] = 2;
                    queue.push_back((r, c, minute + 1));
                }
            }
        }
        if grid.iter().flatten().any(|&cell| cell != 2) { -1 } else { last_minute }
    }
}
