// expect: pass
//! Takes the earliest state from a heap.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

pub fn rescue_minutes(plan: &[Vec<char>], charges: usize) -> Option<usize> {
    let (rows, columns) = (plan.len() as i32, plan[0].len() as i32);
    let at = |r: i32, c: i32| plan[r as usize][c as usize];
    let mut squares = (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c)));
    let (row, column) = squares.find(|&(r, c)| at(r, c) == 'S')?;
    let mut seen = HashSet::from([(row, column, 0)]);
    let mut queue = BinaryHeap::from([Reverse((0, 0, row, column))]);
    while let Some(Reverse((minutes, used, r, c))) = queue.pop() {
        if at(r, c) == 'E' {
            return Some(minutes);
        }
        for (dr, dc) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            let (r, c) = (r + dr, c + dc);
            if r < 0 || c < 0 || r >= rows || c >= columns {
                continue;
            }
            let used = used + usize::from(at(r, c) == '#');
            if used <= charges && seen.insert((r, c, used)) {
                queue.push(Reverse((minutes + 1, used, r, c)));
            }
        }
    }
    None
}
