// expect: memory search-never-ends
//! Marks only the start.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub struct Solution;

impl Solution {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        let mut seen = vec![vec![false; n]; n];
        seen[0][0] = true;
        let mut heap = BinaryHeap::from([Reverse((grid[0][0], 0usize, 0usize))]);
        while let Some(Reverse((time, r, c))) = heap.pop() {
            if (r, c) == (n - 1, n - 1) {
                return time;
            }
            for (r, c) in [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)] {
                if r < n && c < n && !seen[r][c] {
                    heap.push(Reverse((time.max(grid[r][c]), r, c)));
                }
            }
        }
        unreachable!("the water covers every cell in the end")
    }
}
