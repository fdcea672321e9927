// expect: pass
//! Dijkstra on a heap, with a hash map of the blocks that are done.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

pub fn hose_lengths(town: &[Vec<bool>]) -> Vec<Vec<u32>> {
    let (rows, columns) = (town.len(), town[0].len());
    let blocks = (0..rows * columns).map(|at| (at / columns, at % columns));
    let mut heap: BinaryHeap<_> =
        blocks.filter(|&(r, c)| town[r][c]).map(|(r, c)| Reverse((0, r, c))).collect();
    let mut done = HashMap::new();
    while let Some(Reverse((length, r, c))) = heap.pop() {
        if r < rows && c < columns && !done.contains_key(&(r, c)) {
            done.insert((r, c), length);
            let around = [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)];
            heap.extend(around.map(|(r, c)| Reverse((length + 1, r, c))));
        }
    }
    (0..rows).map(|r| (0..columns).map(|c| done[&(r, c)]).collect()).collect()
}
