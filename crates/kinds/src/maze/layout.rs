//! A board with two ends, and the mazes that are made from it.

use kata_graph::Coord;
use kata_judge::{Scene, Space, to_spots};

use crate::board::{Board, UNREACHED};

/// The most that are graded.
pub const MOST_CELLS: usize = 250_000;
pub const OPEN: i32 = b'.' as i32;
pub const WALL: i32 = b'#' as i32;

/// Where cells are open or closed, any cell but [`OPEN`] is closed.
#[derive(Clone, Debug, PartialEq)]
pub struct Maze {
    pub board: Board,
    pub start: usize,
    pub end: usize,
    /// How many walls a route may enter. It is 0 unless the task has such an argument.
    pub breaks: usize,
}

impl Maze {
    pub fn between(board: Board, start: usize, end: usize) -> Self {
        Self { board, start, end, breaks: 0 }
    }

    /// Opens the two cells, which are given as (x, y).
    pub fn new(mut board: Board, start: (usize, usize), end: (usize, usize)) -> Self {
        let [start, end] = [start, end].map(|(x, y)| y * board.width + x);
        board.cells[start] = OPEN;
        board.cells[end] = OPEN;
        Self::between(board, start, end)
    }

    /// `is_open` is given the column and the row.
    pub fn carved(
        (width, height): (usize, usize),
        start: (usize, usize),
        end: (usize, usize),
        is_open: impl Fn(usize, usize) -> bool,
    ) -> Self {
        let mut cell = |x, y| if is_open(x, y) { OPEN } else { WALL };
        Self::new(Board::from_fn(width, height, &mut cell), start, end)
    }

    /// One open row, with so many cells behind the start, steps to the end, and cells beyond it.
    pub fn corridor(behind: usize, steps: usize, beyond: usize) -> Self {
        Self::between(Board::filled(behind + steps + beyond + 1, 1, OPEN), behind, behind + steps)
    }

    pub fn size(&self) -> usize {
        self.board.cells.len()
    }

    /// The start and the end.
    pub fn ends(&self) -> [Coord; 2] {
        [self.board.coord(self.start), self.board.coord(self.end)]
    }

    /// The steps between two spots if there were no walls.
    pub fn straight(&self, from: usize, to: usize) -> usize {
        let (from, to) = (self.board.coord(from), self.board.coord(to));
        from.x.abs_diff(to.x) + from.y.abs_diff(to.y)
    }

    /// Each cell's fewest steps from the start, over open cells.
    pub fn distances(&self) -> Vec<u32> {
        self.board.distances(&[self.start], |_, next| next == OPEN)
    }

    /// The fewest steps to the end, over open cells.
    pub fn steps(&self) -> Option<usize> {
        self.steps_in(&self.distances())
    }

    /// The end's entry in a table of distances.
    pub fn steps_in(&self, distances: &[u32]) -> Option<usize> {
        Some(distances[self.end]).filter(|&steps| steps != UNREACHED).map(|steps| steps as usize)
    }

    /// How many cells a search with these distances gets to on its way to the end.
    pub fn reached_in(&self, distances: &[u32]) -> usize {
        let last = distances[self.end].min(UNREACHED - 1);
        distances.iter().filter(|&&steps| steps <= last).count()
    }

    /// How many cells have a distance from the start that, with the straight way on to the end,
    /// comes to no more than the shortest path. With no path, all that can be reached do.
    pub fn promising_cells(&self) -> usize {
        let distances = self.distances();
        let is_promising = |&(spot, &steps): &(usize, &u32)| {
            steps != UNREACHED
                && steps as usize + self.straight(spot, self.end) <= distances[self.end] as usize
        };
        distances.iter().enumerate().filter(is_promising).count()
    }

    pub fn scene(&self, space: Space) -> Scene {
        Scene { space, starts: to_spots([self.start]), goals: to_spots([self.end]) }
    }

    /// The same ends on another board of the same sides.
    pub fn on(&self, board: Board) -> Self {
        Self { board, ..*self }
    }

    /// With other cells in the place of the open ones and of the walls.
    pub fn repainted(mut self, open: i32, wall: i32) -> Self {
        for cell in &mut self.board.cells {
            *cell = match *cell {
                OPEN => open,
                WALL => wall,
                other => other,
            };
        }
        self
    }

    /// With its ends exchanged.
    pub fn reversed(&self) -> Self {
        Self { start: self.end, end: self.start, ..self.clone() }
    }

    /// On `board`, where each end is the cell that `place` gives for it, and holds what it held.
    fn moved(&self, mut board: Board, place: impl Fn(usize, Coord) -> (usize, usize)) -> Self {
        let [start, end] = [0, 1].map(|which| {
            let (x, y) = place(which, self.ends()[which]);
            y * board.width + x
        });
        board.cells[end] = self.board.cells[self.end];
        board.cells[start] = self.board.cells[self.start];
        Self { board, start, end, breaks: self.breaks }
    }

    pub fn transposed(&self) -> Self {
        self.moved(self.board.transposed(), |_, cell| (cell.y, cell.x))
    }

    pub fn half_turned(&self) -> Self {
        let last = self.size() - 1;
        Self { start: last - self.start, end: last - self.end, ..self.on(self.board.half_turned()) }
    }

    /// A way that runs to the right runs in another direction in each of these.
    pub fn any_way_up(&self) -> [Self; 4] {
        let turned = self.half_turned();
        [self.transposed(), turned.transposed(), self.clone(), turned]
    }

    /// With a wall all round it.
    pub fn framed(&self) -> Self {
        self.moved(self.board.framed(WALL), |_, cell| (cell.x + 1, cell.y + 1))
    }

    /// A small oblong, filled up to a square with walls.
    pub fn squared(&self) -> Option<Self> {
        let (board, side) = (&self.board, self.board.width.max(self.board.height()));
        let mut cell = |x, y| board.spot(Coord { x, y }).map_or(WALL, |spot| board.cells[spot]);
        (side <= 50 && side * side > self.size())
            .then(|| self.moved(Board::from_fn(side, side, &mut cell), |_, cell| (cell.x, cell.y)))
    }

    /// Mazes with fewer rows or columns, and then those where some cells have become `plain`.
    pub fn smaller(&self, plain: i32) -> impl Iterator<Item = Self> + '_ {
        let cropped = self.board.fewer_lines(self.ends().into());
        let cropped = cropped.map(|(board, to)| self.moved(board, |end, _| (to[end].x, to[end].y)));
        cropped.chain(self.board.plainer(plain, move |cell| cell != plain).map(|it| self.on(it)))
    }

    /// A board of bytes and its two ends, which `call` takes as a `Grid` or a `Matrix<u8>` and two
    /// `Coord`s.
    pub fn encode(&self) -> Vec<u8> {
        borsh::to_vec(&(self.board.width, self.board.bytes(), self.ends()))
            .expect("a maze fits in memory")
    }
}
