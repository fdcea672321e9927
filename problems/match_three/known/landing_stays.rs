// expect: wrong landing-cell-left-out
//! Clears the others in a run, but not the planet that moved.

use std::collections::VecDeque;
use std::iter::successors;

use kata_graph::{Coord, Matrix};

pub fn play_turn(board: &Matrix<char>, from: Coord, to: Coord) -> Option<(Vec<Coord>, Vec<Coord>)> {
    let step = |cell: Coord, dx: isize, dy: isize| {
        let (x, y) = (cell.x.checked_add_signed(dx)?, cell.y.checked_add_signed(dy)?);
        Some(Coord { x, y }).filter(|&next| board.in_bounds(next))
    };

    let mut parent = vec![vec![None; board.width()]; board.height()];
    let mut queue = VecDeque::from([from]);
    while parent[to.y][to.x].is_none() {
        let cell = queue.pop_front()?;
        for (dx, dy) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
            let Some(next) = step(cell, dx, dy) else { continue };
            if board[next] == '.' && parent[next.y][next.x].is_none() {
                parent[next.y][next.x] = Some(cell);
                queue.push_back(next);
            }
        }
    }
    let mut path: Vec<_> = successors(Some(to), |cell| parent[cell.y][cell.x]).collect();
    path.reverse();

    let planet = board[from];
    let is_alike = |&cell: &Coord| cell != from && board[cell] == planet;
    let arm = |dx, dy| successors(Some(to), move |&cell| step(cell, dx, dy).filter(is_alike));
    let mut cleared = Vec::new();
    for (dx, dy) in [(1, 0), (0, 1)] {
        let others: Vec<_> = arm(dx, dy).skip(1).chain(arm(-dx, -dy).skip(1)).collect();
        if others.len() >= 2 {
            cleared.extend(others);
        }
    }
    Some((path, cleared))
}
