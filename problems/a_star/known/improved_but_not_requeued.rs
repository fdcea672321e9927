// expect: wrong improved-not-requeued
//! Lowers a waiting cell's steps, but does not queue it again.

use kata_graph::{Coord, Grid};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

pub fn find_path(grid: &Grid, start: Coord, end: Coord) -> Option<Vec<Coord>> {
    let heuristic = |c: Coord| c.x.abs_diff(end.x) + c.y.abs_diff(end.y);
    let mut open_heap = BinaryHeap::from([Reverse((heuristic(start), heuristic(start), start))]);
    let mut open_set = HashSet::from([start]);
    let mut g_score = HashMap::from([(start, 0usize)]);
    let mut came_from: HashMap<Coord, Coord> = HashMap::new();
    while let Some(Reverse((_, _, mut current))) = open_heap.pop() {
        if current == end {
            let mut total_path = vec![current];
            while let Some(&p) = came_from.get(&current) {
                current = p;
                total_path.push(p);
            }
            total_path.reverse();
            return Some(total_path);
        }
        open_set.remove(&current);
        for (dx, dy) in [(0isize, 1isize), (0, -1), (1, 0), (-1, 0)] {
            let (Some(x), Some(y)) =
                (current.x.checked_add_signed(dx), current.y.checked_add_signed(dy))
            else {
                continue;
            };
            let neighbor = Coord { x, y };
            if !grid.in_bounds(neighbor) || !grid.is_open(neighbor) {
                continue;
            }
            let tentative = g_score[&current] + 1;
            if tentative < *g_score.get(&neighbor).unwrap_or(&usize::MAX) {
                came_from.insert(neighbor, current);
                g_score.insert(neighbor, tentative);
                if open_set.insert(neighbor) {
                    open_heap.push(Reverse((
                        tentative + heuristic(neighbor),
                        heuristic(neighbor),
                        neighbor,
                    )));
                }
            }
        }
    }
    None
}
