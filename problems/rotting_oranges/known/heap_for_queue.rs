// expect: pass
//! Takes the earliest orange from a heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub struct Solution;

impl Solution {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let cells = (0..rows).flat_map(|r| (0..columns).map(move |c| (0, r, c)));
        let mut heap: BinaryHeap<_> =
            cells.filter(|&(_, r, c)| grid[r][c] == 2).map(Reverse).collect();
        let mut last = 0;
        while let Some(Reverse((minute, r, c))) = heap.pop() {
            last = minute;
            for (r, c) in [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))] {
                if r < rows && c < columns && grid[r][c] == 1 {
                    grid[r][c] = 2;
                    heap.push(Reverse((minute + 1, r, c)));
                }
            }
        }
        if grid.concat().contains(&1) { -1 } else { last }
    }
}
