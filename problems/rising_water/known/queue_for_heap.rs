// expect: wrong settled-too-early
//! Keeps the first time that a breadth-first search gives each cell.

use std::collections::VecDeque;

pub struct Solution;

impl Solution {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        let mut seen = vec![vec![false; n]; n];
        seen[0][0] = true;
        let mut queue = VecDeque::from([(grid[0][0], 0usize, 0usize)]);
        while let Some((time, r, c)) = queue.pop_front() {
            if (r, c) == (n - 1, n - 1) {
                return time;
            }
            for (r, c) in [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)] {
                if r < n && c < n && !seen[r][c] {
                    seen[r][c] = true;
                    queue.push_back((time.max(grid[r][c]), r, c));
                }
            }
        }
        unreachable!("the water covers every cell in the end")
    }
}
