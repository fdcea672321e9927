// expect: wrong heuristic-overestimates
//! Searches from the end, with a guess that is too high by one part in 10,000.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::successors;

use kata_graph::{Coord, Grid};

pub fn find_path(grid: &Grid, start: Coord, end: Coord) -> Option<Vec<Coord>> {
    let (start, end) = (end, start);
    let index = |cell: Coord| cell.y * grid.width() + cell.x;
    let guess = |cell: Coord| cell.x.abs_diff(end.x) + cell.y.abs_diff(end.y);
    let mut best = vec![usize::MAX; grid.width() * grid.height()];
    let mut parent = vec![None; best.len()];
    best[index(start)] = 0;
    let mut heap = BinaryHeap::from([(Reverse(guess(start)), 0, start)]);
    while let Some((_, steps, cell)) = heap.pop() {
        if cell == end {
            return Some(successors(Some(end), |&cell| parent[index(cell)]).collect());
        }
        if steps > best[index(cell)] {
            continue;
        }
        let Coord { x, y } = cell;
        for (x, y) in [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))] {
            let next = Coord { x, y };
            if grid.in_bounds(next) && grid.is_open(next) && steps + 1 < best[index(next)] {
                best[index(next)] = steps + 1;
                parent[index(next)] = Some(cell);
                heap.push((Reverse((steps + 1) * 10_000 + guess(next) * 10_001), steps + 1, next));
            }
        }
    }
    None
}
