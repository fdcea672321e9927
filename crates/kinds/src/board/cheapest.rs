//! Dijkstra's algorithm from one corner of a board to the other.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cells::Board;
use super::moves::Moves;

/// A search for the cheapest route, which may have a mistake.
#[derive(Clone, Copy)]
pub struct Cheapest {
    /// A route's cost after one more step, from its cost before and the two cells. It begins at 0.
    pub extend: fn(i64, i32, i32) -> i64,
    pub moves: Moves,
    /// Whether a cell that is waiting takes a better offer, as it should.
    pub improves: bool,
    /// Whether any cell of the last row or column is taken for the goal.
    pub ends_at_a_side: bool,
}

impl Cheapest {
    pub const fn by(extend: fn(i64, i32, i32) -> i64) -> Self {
        Self { extend, moves: Moves::FOUR, improves: true, ends_at_a_side: false }
    }

    /// The cost and the spots of a route from the top left to the bottom right.
    pub fn route(self, board: &Board) -> Option<(i64, Vec<usize>)> {
        let (cells, last) = (&board.cells, board.cells.len() - 1);
        let (mut best, mut parent) = (vec![i64::MAX; cells.len()], vec![None; cells.len()]);
        best[0] = 0;
        let mut heap = BinaryHeap::from([Reverse((0, 0))]);
        loop {
            let Reverse((cost, spot)) = heap.pop()?;
            let is_at_a_side = (spot + 1) % board.width == 0 || spot + board.width > last;
            if spot == last || self.ends_at_a_side && is_at_a_side {
                let mut route: Vec<_> =
                    std::iter::successors(Some(spot), |&it| parent[it]).collect();
                route.reverse();
                return Some((cost, route));
            }
            for next in board.neighbours_by(self.moves, spot) {
                let offer = (self.extend)(cost, cells[spot], cells[next]).max(cost);
                if offer < best[next] && (self.improves || best[next] == i64::MAX) {
                    (best[next], parent[next]) = (offer, Some(spot));
                    heap.push(Reverse((offer, next)));
                }
            }
        }
    }
}
