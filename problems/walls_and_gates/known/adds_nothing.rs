// expect: wrong steps-not-counted
//! Hands a room's distance on as it is.

use std::collections::VecDeque;

pub struct Solution;

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is LeetCode's.
    pub fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
        let (rows, columns) = (rooms.len(), rooms[0].len());
        let cells = (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c)));
        let mut queue: VecDeque<_> = cells.filter(|&(r, c)| rooms[r][c] == 0).collect();
        while let Some((r, c)) = queue.pop_front() {
            let steps = rooms[r][c];
            for (r, c) in [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)] {
                if r < rows && c < columns && rooms[r][c] == i32::MAX {
                    rooms[r][c] = steps;
                    queue.push_back((r, c));
                }
            }
        }
    }
}
