// expect: slow distances-corrected
//! Queues a square again whenever a gentler way to it turns up.

use std::collections::VecDeque;

pub fn easiest_walk(altitudes: &[Vec<u32>]) -> u32 {
    let (rows, columns) = (altitudes.len(), altitudes[0].len());
    let mut best = vec![vec![u32::MAX; columns]; rows];
    best[0][0] = 0;
    let mut queue = VecDeque::from([(0, 0, 0)]);
    while let Some((worst, r, c)) = queue.pop_front() {
        if worst > best[r][c] {
            continue;
        }
        let here = altitudes[r][c];
        for (r, c) in [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)] {
            let Some(&there) = altitudes.get(r).and_then(|row| row.get(c)) else { continue };
            let offer = worst.max(here.abs_diff(there));
            if offer < best[r][c] {
                best[r][c] = offer;
                queue.push_back((offer, r, c));
            }
        }
    }
    best[rows - 1][columns - 1]
}
