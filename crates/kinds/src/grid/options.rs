//! What an exercise says about its grid.

use std::ops::RangeInclusive;

use kata_judge::reader::{Fields, Refusal, Source};

use crate::board::{Alphabet, Board};

#[derive(Clone)]
pub struct Grid {
    pub(super) name: &'static str,
    pub(super) alphabet: Alphabet,
    pub(super) cells: Cells,
    pub(super) longest_side: usize,
    pub(super) most_cells: usize,
    pub(super) is_quoted: bool,
    pub(super) sign: Option<fn(i32) -> char>,
}

#[derive(Clone)]
pub(super) enum Cells {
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
    pub(super) fn blank(&self) -> i32 {
        self.simplest_cells()[0]
    }

    /// What tiny inputs are made of.
    pub(super) fn simplest_cells(&self) -> Vec<i32> {
        match &self.cells {
            Cells::Few(cells) => cells.iter().copied().take(3).collect(),
            Cells::Range(numbers) => numbers.clone().take(3).collect(),
            Cells::Ranks => vec![0],
        }
    }

    pub(super) fn has_letters(&self) -> bool {
        self.alphabet.numbers.is_none()
    }
}
