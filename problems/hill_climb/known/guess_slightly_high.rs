// expect: wrong heuristic-overestimates
//! A*, with a guess that is too high by one part in 10,000.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};

use kata_graph::{Coord, Matrix};

pub fn fewest_steps(heights: &Matrix<u8>, start: Coord, end: Coord) -> Option<usize> {
    let guess = |cell: Coord| cell.x.abs_diff(end.x) + cell.y.abs_diff(end.y);
    let mut settled = HashSet::new();
    let mut heap = BinaryHeap::from([Reverse((0, 0, start))]);
    while let Some(Reverse((_, steps, cell))) = heap.pop() {
        if cell == end {
            return Some(steps);
        }
        if !settled.insert(cell) {
            continue;
        }
        let Coord { x, y } = cell;
        for (x, y) in [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))] {
            let next = Coord { x, y };
            if heights.in_bounds(next) && heights[next] <= heights[cell] + 1 {
                heap.push(Reverse(((steps + 1) * 10_000 + guess(next) * 10_001, steps + 1, next)));
            }
        }
    }
    None
}

pub fn fewest_steps_from_lowest(heights: &Matrix<u8>, end: Coord) -> Option<usize> {
    let lowest = heights.cells().map(|cell| heights[cell]).min()?;
    steps_back(heights, end, |cell| heights[cell] == lowest)
}

fn steps_back(heights: &Matrix<u8>, end: Coord, is_start: impl Fn(Coord) -> bool) -> Option<usize> {
    let index = |cell: Coord| cell.y * heights.width() + cell.x;
    let mut seen = vec![false; heights.width() * heights.height()];
    seen[index(end)] = true;
    let mut queue = VecDeque::from([(end, 0)]);
    while let Some((cell, steps)) = queue.pop_front() {
        if is_start(cell) {
            return Some(steps);
        }
        let Coord { x, y } = cell;
        for (x, y) in [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))] {
            let before = Coord { x, y };
            let can_step = heights.in_bounds(before) && heights[cell] <= heights[before] + 1;
            if can_step && !seen[index(before)] {
                seen[index(before)] = true;
                queue.push_back((before, steps + 1));
            }
        }
    }
    None
}
