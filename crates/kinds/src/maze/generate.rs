//! Tiny and random mazes.

use kata_judge::Rng;

use super::layout::{Maze, OPEN, WALL};
use crate::board::{Board, UNREACHED, noise};

/// Every maze of up to four cells and of two by three, with every pair of ends.
pub fn tiny(most_breaks: usize) -> Vec<Maze> {
    let is_kept = |board: &Board| board.cells.len() <= 4 || board.width.min(board.height()) > 1;
    let mut mazes = Vec::new();
    for board in Board::every(6, &[OPEN, WALL]).filter(is_kept) {
        let open = board.spots_of(OPEN);
        for breaks in 0..=most_breaks.min(board.cells.len() - open.len()) {
            for &start in &open {
                mazes.extend(open.iter().map(|&end| Maze {
                    board: board.clone(),
                    start,
                    end,
                    breaks,
                }));
            }
        }
    }
    mazes
}

/// So many twentieths of its cells are walls.
pub fn scattered(sides: (usize, usize), walls: usize, rng: &mut Rng) -> Board {
    let bag: [_; 20] = std::array::from_fn(|at| if at < walls { WALL } else { OPEN });
    noise(sides, &bag, rng)
}

/// Most have their end among the furthest cells that can be reached.
pub fn random(size: usize, rng: &mut Rng) -> Maze {
    let (width, height) = Board::random_sides(size, rng);
    let board = scattered((width, height), [1, 3, 4, 5, 5, 6, 6, 8][rng.usize(..8)], rng);
    let mut cell = || (rng.usize(..width), rng.usize(..height));
    let mut maze = Maze::new(board, cell(), cell());
    if rng.u8(..4) > 0 {
        let distances = maze.distances();
        let reached = || (0..distances.len()).filter(|&spot| distances[spot] != UNREACHED);
        let furthest = reached().map(|spot| distances[spot]).max().unwrap_or(0);
        let far: Vec<_> = reached().filter(|&spot| distances[spot] * 3 >= furthest * 2).collect();
        maze.end = far[rng.usize(..far.len())];
    }
    maze
}
