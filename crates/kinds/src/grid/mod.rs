//! The kind `grid`: an input that is one [`Board`], which `call` gets as a `Vec<Vec<i32>>`.

mod answers;
mod generate;
pub mod mistakes;
mod spread;

use std::ops::RangeInclusive;

use kata_judge::prelude::*;
use kata_judge::reader::{Fields, Refusal, Source};

pub use answers::{Letters, first_difference};
pub use generate::{land_cost_shapes, land_shapes, ranked, sprinkled, winding};
pub use spread::Spread;

use crate::board::{Alphabet, Board};

#[derive(Clone)]
pub struct Grid {
    name: &'static str,
    alphabet: Alphabet,
    cells: Cells,
    longest_side: usize,
    most_cells: usize,
    is_quoted: bool,
    sign: Option<fn(i32) -> char>,
}

#[derive(Clone)]
enum Cells {
    /// The first is the blank. The second is what a search crosses, and any others are rarer.
    Few(Vec<i32>),
    Range(RangeInclusive<i32>),
    /// A square that holds each number from 0 up once.
    Ranks,
}

impl Grid {
    /// Cells that are one of a few, of which the first is the blank. `name` is the parameter's.
    pub fn of(name: &'static str, cells: &[i32], alphabet: Alphabet) -> Self {
        Self::new(name, Cells::Few(cells.into()), alphabet)
    }

    /// Cells from 0, which is the blank, to `greatest`. `legend` says what each stands for.
    pub fn of_digits(name: &'static str, greatest: i32, legend: &'static str) -> Self {
        let cells: Vec<_> = (0..=greatest).collect();
        let sign = |cell| if cell == 0 { '.' } else { char::from(b'0' + cell as u8) };
        Self::of(name, &cells, Alphabet::of_numbers(0..=greatest, legend)).drawn_as(sign)
    }

    /// Cells that may be any of `numbers`, such as heights.
    pub fn of_numbers(
        name: &'static str,
        numbers: RangeInclusive<i32>,
        legend: &'static str,
    ) -> Self {
        Self::new(name, Cells::Range(numbers.clone()), Alphabet::of_numbers(numbers, legend))
    }

    /// An n by n grid that holds each number from 0 to n² - 1 once.
    pub fn of_ranks(name: &'static str) -> Self {
        Self::new(name, Cells::Ranks, Alphabet::of_numbers(0..=i32::MAX, "whole numbers from 0"))
    }

    fn new(name: &'static str, cells: Cells, alphabet: Alphabet) -> Self {
        let (longest_side, most_cells) = (100, usize::MAX);
        Self { name, alphabet, cells, longest_side, most_cells, is_quoted: false, sign: None }
    }

    /// The most rows, and the most columns, that are graded.
    pub fn sides(self, longest_side: usize) -> Self {
        Self { longest_side, ..self }
    }

    /// For a grid that may not have its longest sides both at once.
    pub fn most_cells(self, most_cells: usize) -> Self {
        Self { most_cells, ..self }
    }

    /// Prints each cell in quotes, as LeetCode prints a `char`.
    pub fn quoted(self) -> Self {
        Self { is_quoted: true, ..self }
    }

    /// The character for each cell in a picture, where `.` is drawn faintly and `#` is a wall.
    pub fn drawn_as(self, sign: fn(i32) -> char) -> Self {
        Self { sign: Some(sign), ..self }
    }

    /// For a kind that has more than the grid. It takes its own values from what is left.
    pub fn read_board(&self, source: &Source, example: &str) -> Result<(Board, Fields), Refusal> {
        Source::forbid(source.from.or(source.to), "--from or --to")?;
        self.alphabet.read(source.text, &[self.name, "grid"], example)
    }

    /// The cell that holds nothing, or the least.
    fn blank(&self) -> i32 {
        self.simplest_cells()[0]
    }

    /// What tiny inputs are made of.
    fn simplest_cells(&self) -> Vec<i32> {
        match &self.cells {
            Cells::Few(cells) => cells.iter().copied().take(3).collect(),
            Cells::Range(numbers) => numbers.clone().take(3).collect(),
            Cells::Ranks => vec![0],
        }
    }

    fn has_letters(&self) -> bool {
        self.alphabet.numbers.is_none()
    }
}

impl Kind for Grid {
    type Input = Board;

    fn unit(&self) -> &'static str {
        "cell"
    }

    fn largest(&self) -> usize {
        self.most_cells.min(self.longest_side.saturating_pow(2))
    }

    fn read(&self, source: &Source) -> Result<Board, Refusal> {
        let sample = self.random_of((2, 2), &mut Rng::with_seed(0));
        let example = format!("`{}`, or one row to a line", self.print(&sample));
        let (board, fields) = self.read_board(source, &example)?;
        fields.finish(&example).map(|()| board)
    }

    fn print(&self, board: &Board) -> String {
        let quoted = |&cell: &i32| match self.has_letters() {
            true => format!("\"{}\"", char::from(cell as u8)),
            false => format!("\"{cell}\""),
        };
        let row =
            |row: &[i32]| format!("[{}]", row.iter().map(quoted).collect::<Vec<_>>().join(","));
        let rows = match (self.is_quoted, self.has_letters()) {
            (true, _) => {
                format!(
                    "[{}]",
                    board.cells.chunks(board.width).map(row).collect::<Vec<_>>().join(",")
                )
            }
            (false, true) => board.print_rows(),
            (false, false) => board.print_numbers(),
        };
        format!("{} = {rows}", self.name)
    }

    fn encode(&self, board: &Board) -> Vec<u8> {
        let rows: Vec<_> = board.cells.chunks(board.width).collect();
        borsh::to_vec(&rows).expect("a grid fits in memory")
    }

    fn size(&self, board: &Board) -> usize {
        board.cells.len()
    }

    fn summary(&self, board: &Board) -> String {
        board.summary()
    }

    fn check_rules(&self, board: &Board) -> Result<(), String> {
        let place = |spot| format!("{}{} is {}", self.name, board.index(spot), board.cells[spot]);
        let size = board.cells.len();
        match &self.cells {
            Cells::Few(cells) => match board.cells.iter().position(|cell| !cells.contains(cell)) {
                Some(spot) => Err(format!("{}; use {}", place(spot), self.alphabet.legend)),
                None => Ok(()),
            },
            Cells::Range(_) => Ok(()),
            Cells::Ranks if board.width != board.height() => {
                Err(format!("the grid must be square, but has {}", board.summary()))
            }
            Cells::Ranks => {
                let mut is_free = vec![true; size];
                let is_amiss =
                    |&cell: &i32| !is_free.get_mut(cell as usize).is_some_and(std::mem::take);
                board.cells.iter().position(is_amiss).map_or(Ok(()), |spot| {
                    Err(format!("{}; use each number from 0 to {} once", place(spot), size - 1))
                })
            }
        }
    }

    fn within_bounds(&self, board: &Board) -> bool {
        board.width.max(board.height()) <= self.longest_side
    }

    fn smaller<'a>(&'a self, board: &'a Board) -> Box<dyn Iterator<Item = Board> + 'a> {
        let cropped = board.fewer_lines(Vec::new()).map(|(board, _)| board);
        let blank = self.blank();
        let cropped = cropped.chain(board.plainer(blank, move |cell| cell != blank));
        match &self.cells {
            Cells::Few(cells) => {
                Box::new(cropped.chain(board.plainer(cells[1], |cell| !cells[..2].contains(&cell))))
            }
            Cells::Range(_) => Box::new(cropped.chain(generate::lowered(board, blank))),
            Cells::Ranks => Box::new(generate::smaller_squares(board)),
        }
    }

    fn scene(&self, board: &Board) -> Scene {
        let space = match self.sign {
            Some(sign) => board.mapped(&|cell| sign(cell) as i32).letter_space(),
            None if self.has_letters() => board.letter_space(),
            None => board.number_space(),
        };
        Scene { space, starts: Vec::new(), goals: Vec::new() }
    }

    fn explored(&self, board: &Board) -> usize {
        match self.cells {
            Cells::Few(_) => board.cells.len() - board.spots_of(self.blank()).len(),
            Cells::Range(_) | Cells::Ranks => board.cells.len(),
        }
    }

    fn tiny(&self) -> Vec<Board> {
        generate::tiny(self)
    }

    fn random(&self, size: usize, rng: &mut Rng) -> Board {
        let (width, height) = match self.cells {
            Cells::Ranks => (size.isqrt(), size.isqrt()),
            _ => Board::random_sides(size, rng),
        };
        self.random_of((width.min(self.longest_side), height.min(self.longest_side)), rng)
    }

    fn random_sizes(&self) -> Vec<(usize, usize)> {
        let sizes = [(20, 600), (49, 300), (144, 60), (625, 10)];
        sizes.map(|(size, count)| (size.min(self.largest()), count)).into()
    }
}
