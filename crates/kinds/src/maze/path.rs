//! Paths over a maze's open cells: a right one, and the check of any other.

use kata_graph::Coord;
use kata_judge::prelude::*;

use super::layout::{Maze, OPEN, WALL};
use crate::board::UNREACHED;
use crate::paths::Question;

pub type Path = Option<Vec<Coord>>;

pub fn shortest_path(maze: &Maze) -> Path {
    let route = maze.route_in(&maze.distances(), &|_, _| true)?;
    Some(route.into_iter().map(|spot| maze.board.coord(spot)).collect())
}

impl Maze {
    /// A shortest route to the end, from the distances of a search and its rule for a step.
    pub fn route_in(
        &self,
        distances: &[u32],
        can_step: &dyn Fn(i32, i32) -> bool,
    ) -> Option<Vec<usize>> {
        let cells = &self.board.cells;
        let step_back = |&spot: &usize| {
            let wanted = distances[spot].checked_sub(1)?;
            let mut before = self.board.neighbours(spot);
            before.find(|&from| distances[from] == wanted && can_step(cells[from], cells[spot]))
        };
        let end = Some(self.end).filter(|&end| distances[end] != UNREACHED)?;
        let mut route: Vec<_> = std::iter::successors(Some(end), step_back).collect();
        route.reverse();
        Some(route)
    }

    pub(super) fn question(&self, distance: Option<usize>) -> Question<'_> {
        let board = &self.board;
        let step = move |from: usize, to: usize| {
            let (a, b) = (board.coord(from), board.coord(to));
            let why = match (a.x.abs_diff(b.x), a.y.abs_diff(b.y), board.cells[to]) {
                (0, 1, OPEN) | (1, 0, OPEN) => return Ok(()),
                (0, 1, WALL) | (1, 0, WALL) => "which is a wall",
                (0, 1, _) | (1, 0, _) => "which is not empty",
                (1, 1, _) => "which is diagonal",
                _ => "which is not next to it",
            };
            Err(why.into())
        };
        Question {
            spots: self.size(),
            from: self.start,
            to: self.end,
            distance,
            must_be_shortest: true,
            name: Box::new(|spot| board.name(spot)),
            step: Box::new(step),
        }
    }

    /// A cell outside the grid becomes a spot that no grid has.
    pub fn spots(&self, cells: &[Coord]) -> Vec<usize> {
        cells.iter().map(|&cell| self.board.spot(cell).unwrap_or(usize::MAX)).collect()
    }

    /// Whether it is a real path between the ends, however long.
    pub(super) fn is_route(&self, path: &[Coord]) -> bool {
        self.question(None).is_path(&self.spots(path))
    }

    /// Judges `path`, given a `shortest` one.
    pub fn check_path(&self, path: &Path, shortest: &Path) -> Result<(), Flaw> {
        if let Some(Coord { x, y }) =
            path.iter().flatten().find(|&&it| self.board.spot(it).is_none())
        {
            return Err(format!("The path holds ({x},{y}), which is outside the grid.").into());
        }
        let spots = path.as_ref().map(|path| self.spots(path));
        self.question(shortest.as_ref().map(|path| path.len() - 1)).check(spots.as_deref())
    }

    pub fn path_marks(&self, path: &Path) -> Marks {
        Marks::path(self.spots(path.as_deref().unwrap_or_default()))
    }
}
