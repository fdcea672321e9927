//! The kind whose walls are planets of four sorts, one of which stands on the start.

use kata_judge::prelude::*;
use kata_judge::reader::{END_NAMES, Refusal, START_NAMES, Source};

use super::generate::random;
use super::kind::Mazes;
use super::layout::{MOST_CELLS, Maze, OPEN as EMPTY, WALL};
use super::text::cell_given;
use crate::board::{Alphabet, Board};

pub const A: i32 = 'A' as i32;
pub const B: i32 = 'B' as i32;
/// A row, a column and the two diagonals.
pub const LINES: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
const EXAMPLE: &str = "`board = A.AA/B..., from = (0,0), to = (1,0)`";
const CELLS: Alphabet = Alphabet {
    letter: |letter| {
        Some(letter.to_ascii_uppercase()).filter(|&it| ".ABCD".contains(it)).map(|it| it as i32)
    },
    numbers: None,
    legend: "`.` for an empty cell, and `A`, `B`, `C` or `D` for a planet",
};

/// The planet on the start moves to the end.
pub type Turn = Maze;

/// A move through `maze`, with another kind of planet for its walls.
pub fn through(mut maze: Maze) -> Turn {
    let planet = &mut maze.board.cells[maze.start];
    *planet = if *planet == EMPTY { A } else { *planet };
    let other = if *planet == B { A } else { B };
    maze.repainted(EMPTY, other)
}

pub struct Turns;

impl Kind for Turns {
    type Input = Turn;

    fn unit(&self) -> &'static str {
        "cell"
    }

    fn largest(&self) -> usize {
        MOST_CELLS
    }

    fn read(&self, source: &Source) -> Result<Turn, Refusal> {
        let (board, mut fields) = CELLS.read(source.text, &["board", "grid"], EXAMPLE)?;
        let from = cell_given(&board, fields.take(START_NAMES), "start", "--from", source.from)?;
        let to = cell_given(&board, fields.take(END_NAMES), "end", "--to", source.to)?;
        fields.finish(EXAMPLE)?;
        let missing =
            |name| format!("found no `{name}`; give --{name} x,y, or write it as in {EXAMPLE}");
        Ok(Maze::between(
            board,
            from.ok_or_else(|| missing("from"))?,
            to.ok_or_else(|| missing("to"))?,
        ))
    }

    fn print(&self, Maze { board, start, end, .. }: &Turn) -> String {
        format!(
            "board = {}, from = {}, to = {}",
            board.print_rows(),
            board.name(*start),
            board.name(*end)
        )
    }

    fn encode(&self, turn: &Turn) -> Vec<u8> {
        turn.encode()
    }

    fn size(&self, turn: &Turn) -> usize {
        turn.size()
    }

    fn summary(&self, turn: &Turn) -> String {
        turn.board.summary()
    }

    fn check_rules(&self, Maze { board, start, end, .. }: &Turn) -> Result<(), String> {
        let (name, spot, why) = match (board.cells[*start], board.cells[*end]) {
            (EMPTY, _) => ("from", start, "holds no planet"),
            (_, EMPTY) => return Ok(()),
            _ => ("to", end, "is not empty"),
        };
        Err(format!(
            "`{name}` is {}, which {why}; x is the column and y the row, from 0",
            board.name(*spot)
        ))
    }

    fn smaller<'a>(&'a self, turn: &'a Turn) -> Box<dyn Iterator<Item = Turn> + 'a> {
        Box::new(turn.smaller(EMPTY))
    }

    fn scene(&self, turn: &Turn) -> Scene {
        turn.scene(turn.board.letter_space())
    }

    /// By the search for a way, or along the planet's runs.
    fn explored(&self, turn: &Turn) -> usize {
        let alike = turn.board.spots_of(turn.board.cells[turn.start]).len();
        Mazes::GRID.explored(turn).max(alike)
    }

    /// Every move of an `A` on up to four cells with two kinds of planet, and on up to six with one.
    fn tiny(&self) -> Vec<Turn> {
        let larger =
            [(5, 1), (1, 5), (3, 2), (2, 3)].map(|sides| Board::every_of(sides, &[EMPTY, A]));
        let mut turns = Vec::new();
        for board in Board::every(4, &[EMPTY, A, B]).chain(larger.into_iter().flatten()) {
            for from in board.spots_of(A) {
                turns.extend(
                    board
                        .spots_of(EMPTY)
                        .into_iter()
                        .map(|to| Maze::between(board.clone(), from, to)),
                );
            }
        }
        turns
    }

    fn random(&self, size: usize, rng: &mut Rng) -> Turn {
        let mut mazes = std::iter::repeat_with(|| random(size.max(2), rng));
        let mut turn = mazes.find(|maze| maze.start != maze.end).expect("there is no last maze");
        let (distances, first, kinds) = (turn.distances(), rng.i32(0..4), rng.i32(1..=4));
        for spot in turn.board.spots_of(WALL).into_iter().chain([turn.start]) {
            turn.board.cells[spot] = A + (first + rng.i32(0..kinds)) % 4;
        }
        // A planet that is no nearer than the end blocks no shortest path.
        for way in LINES.into_iter().flat_map(|(dx, dy)| [(dx, dy), (-dx, -dy)]) {
            let arm = turn
                .board
                .ray(turn.end, way)
                .into_iter()
                .take([0, 0, 1, 1, 2, 2, 3, 6][rng.usize(..8)]);
            for spot in arm.filter(|&spot| distances[spot] >= distances[turn.end]) {
                turn.board.cells[spot] = turn.board.cells[turn.start];
            }
        }
        turn
    }

    fn random_sizes(&self) -> Vec<(usize, usize)> {
        vec![(25, 700), (64, 300), (256, 60), (1600, 10)]
    }
}
