//! How a grid is read, printed, shrunk and drawn.

use kata_judge::prelude::*;
use kata_judge::reader::{Refusal, Source};

use super::generate;
use super::options::{Cells, Grid};
use crate::board::Board;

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
