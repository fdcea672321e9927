//! Routes that may pass through a few walls.

use super::layout::{Maze, OPEN};
use crate::board::Moves;

impl Maze {
    /// A shortest route by `moves` that enters no more than [`breaks`](Self::breaks) walls.
    pub fn route_breaking(&self, moves: Moves) -> Option<Vec<usize>> {
        let mut fewest_walls = vec![usize::MAX; self.size()];
        fewest_walls[self.start] = 0;
        // Each is a spot, the walls on the way to it, and the visit before it.
        let mut visits = vec![(self.start, 0, None)];
        let mut at = 0;
        while let Some(&(spot, walls, _)) = visits.get(at).filter(|visit| visit.0 != self.end) {
            for next in self.board.neighbours_by(moves, spot) {
                let walls = walls + usize::from(self.board.cells[next] != OPEN);
                if walls <= self.breaks && walls < fewest_walls[next] {
                    fewest_walls[next] = walls;
                    visits.push((next, walls, Some(at)));
                }
            }
            at += 1;
        }
        let back = std::iter::successors(Some(visits.get(at)?), |visit| Some(&visits[visit.2?]));
        let mut route: Vec<_> = back.map(|visit| visit.0).collect();
        route.reverse();
        Some(route)
    }
}
