// expect: slow distances-corrected
//! Puts the cell first in the heap's entries, so that cells come out by position.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::successors;

use kata_graph::{Coord, Grid};

pub fn find_path(grid: &Grid, start: Coord, end: Coord) -> Option<Vec<Coord>> {
    let index = |cell: Coord| cell.y * grid.width() + cell.x;
    let mut best = vec![usize::MAX; grid.width() * grid.height()];
    let mut parent = vec![None; best.len()];
    best[index(start)] = 0;
    let mut heap = BinaryHeap::from([Reverse((start, 0))]);
    while let Some(Reverse((cell, steps))) = heap.pop() {
        if steps > best[index(cell)] {
            continue;
        }
        let Coord { x, y } = cell;
        for (x, y) in [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))] {
            let next = Coord { x, y };
            if grid.in_bounds(next) && grid.is_open(next) && steps + 1 < best[index(next)] {
                best[index(next)] = steps + 1;
                parent[index(next)] = Some(cell);
                heap.push(Reverse((next, steps + 1)));
            }
        }
    }
    let last = Some(end).filter(|&end| best[index(end)] < usize::MAX)?;
    let mut path: Vec<_> = successors(Some(last), |&cell| parent[index(cell)]).collect();
    path.reverse();
    Some(path)
}
