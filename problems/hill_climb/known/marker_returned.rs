// expect: wrong number-for-none
//! Returns its marker for "unreached" as a count.

use std::collections::VecDeque;

use kata_graph::{Coord, Matrix};

pub fn fewest_steps(heights: &Matrix<u8>, start: Coord, end: Coord) -> Option<usize> {
    steps_back(heights, end, |cell| cell == start)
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
    Some(usize::MAX)
}
