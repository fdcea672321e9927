// expect: wrong costs-added
//! Adds the steps up, as a shortest path would.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn easiest_walk(altitudes: &[Vec<u32>]) -> u32 {
    let (rows, columns) = (altitudes.len(), altitudes[0].len());
    let mut best = vec![vec![u32::MAX; columns]; rows];
    best[0][0] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, 0, 0))]);
    while let Some(Reverse((worst, r, c))) = heap.pop() {
        if worst > best[r][c] {
            continue;
        }
        let here = altitudes[r][c];
        for (r, c) in [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)] {
            let Some(&there) = altitudes.get(r).and_then(|row| row.get(c)) else { continue };
            let offer = here.abs_diff(there).saturating_add(worst);
            if offer < best[r][c] {
                best[r][c] = offer;
                heap.push(Reverse((offer, r, c)));
            }
        }
    }
    best[rows - 1][columns - 1]
}
