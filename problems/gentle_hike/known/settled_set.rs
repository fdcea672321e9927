// expect: pass
//! Pushes every offer, and settles squares in a `HashSet`.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

pub fn easiest_walk(altitudes: &[Vec<u32>]) -> u32 {
    let (rows, columns) = (altitudes.len(), altitudes[0].len());
    let mut settled = HashSet::new();
    let mut heap = BinaryHeap::from([Reverse((0, 0_usize, 0_usize))]);
    loop {
        let Reverse((worst, r, c)) = heap.pop().unwrap();
        if (r + 1, c + 1) == (rows, columns) {
            return worst;
        }
        if !settled.insert((r, c)) {
            continue;
        }
        let here = altitudes[r][c];
        for (r, c) in [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)] {
            if r < rows && c < columns {
                heap.push(Reverse((here.abs_diff(altitudes[r][c]).max(worst), r, c)));
            }
        }
    }
}
