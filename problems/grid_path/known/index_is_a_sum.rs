// expect: wrong keys-collide
//! Leaves the width out of a cell's index.

use std::collections::VecDeque;

use kata_graph::{Coord, Grid};

pub fn find_path(grid: &Grid, start: Coord, end: Coord) -> Option<Vec<Coord>> {
    let index = |cell: Coord| cell.y + cell.x;
    let mut parent = vec![None; grid.width() * grid.height()];
    parent[index(start)] = Some(start);
    let mut queue = VecDeque::from([start]);
    while parent[index(end)].is_none() {
        let cell = queue.pop_front()?;
        for (dx, dy) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
            let (Some(x), Some(y)) = (cell.x.checked_add_signed(dx), cell.y.checked_add_signed(dy))
            else {
                continue;
            };
            let next = Coord { x, y };
            if grid.in_bounds(next) && grid.is_open(next) && parent[index(next)].is_none() {
                parent[index(next)] = Some(cell);
                queue.push_back(next);
            }
        }
    }
    let mut path = vec![end];
    let mut cell = end;
    while cell != start {
        cell = parent[index(cell)]?;
        path.push(cell);
    }
    path.reverse();
    Some(path)
}
