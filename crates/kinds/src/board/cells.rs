//! A board's cells: where each is, and how they are printed and drawn.

use kata_graph::Coord;
use kata_judge::{Space, words};

/// The cells, row by row. A cell's index is its *spot*. A letter is held as its ASCII code.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub width: usize,
    pub cells: Vec<i32>,
}

impl Board {
    pub fn filled(width: usize, height: usize, cell: i32) -> Self {
        Self { width, cells: vec![cell; width * height] }
    }

    /// `cell` is given the column and the row.
    pub fn from_fn(width: usize, height: usize, cell: &mut dyn FnMut(usize, usize) -> i32) -> Self {
        let mut cells = Vec::with_capacity(width * height);
        for y in 0..height {
            cells.extend((0..width).map(|x| cell(x, y)));
        }
        Self { width, cells }
    }

    /// From rows of digits that are joined by `/`, as in "110/001".
    pub fn of_digits(rows: &str) -> Self {
        let cells = rows.chars().filter_map(|digit| digit.to_digit(10)).map(|digit| digit as i32);
        Self { width: rows.find('/').unwrap_or(rows.len()), cells: cells.collect() }
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    pub fn coord(&self, spot: usize) -> Coord {
        Coord { x: spot % self.width, y: spot / self.width }
    }

    pub fn spot(&self, Coord { x, y }: Coord) -> Option<usize> {
        (x < self.width && y < self.height()).then(|| y * self.width + x)
    }

    /// As in "(2,0)": the column and then the row.
    pub fn name(&self, spot: usize) -> String {
        format!("({},{})", spot % self.width, spot / self.width)
    }

    /// As in "[0][2]": the row and then the column.
    pub fn index(&self, spot: usize) -> String {
        format!("[{}][{}]", spot / self.width, spot % self.width)
    }

    /// The spots that hold `cell`, in reading order.
    pub fn spots_of(&self, cell: i32) -> Vec<usize> {
        (0..self.cells.len()).filter(|&spot| self.cells[spot] == cell).collect()
    }

    pub fn spots_where(&self, is_wanted: &dyn Fn(i32) -> bool) -> Vec<usize> {
        (0..self.cells.len()).filter(|&spot| is_wanted(self.cells[spot])).collect()
    }

    /// The spots along the top, left, bottom and right side.
    pub fn sides(&self) -> [Vec<usize>; 4] {
        let (width, size) = (self.width, self.cells.len());
        let column = |first| (first..size).step_by(width).collect();
        [(0..width).collect(), column(0), (size - width..size).collect(), column(width - 1)]
    }

    pub fn rows(&self) -> Vec<Vec<i32>> {
        self.cells.chunks(self.width).map(<[i32]>::to_vec).collect()
    }

    /// The cells of a board of letters.
    pub fn bytes(&self) -> Vec<u8> {
        self.cells.iter().map(|&cell| cell as u8).collect()
    }

    /// A board of letters, as rows joined by `/`, which no shell minds.
    pub fn print_rows(&self) -> String {
        self.bytes().chunks(self.width).map(String::from_utf8_lossy).collect::<Vec<_>>().join("/")
    }

    /// As in `[[1,0],[0,1]]`.
    pub fn print_numbers(&self) -> String {
        format!("{:?}", self.rows()).replace(' ', "")
    }

    pub fn summary(&self) -> String {
        let side = |length: usize| words::number(length as u64);
        let cells = words::count(self.cells.len(), "cell");
        format!("{cells}, {} wide and {} high", side(self.width), side(self.height()))
    }

    /// For drawing a board of letters, where `#` is a wall and `.` is open.
    pub fn letter_space(&self) -> Space {
        let cells = String::from_utf8_lossy(&self.bytes()).into();
        Space::Grid { width: self.width, cells, labels: Vec::new() }
    }

    /// For drawing a board of numbers.
    pub fn number_space(&self) -> Space {
        let digit = |&cell: &i32| char::from_digit(cell as u32, 10);
        let cells: String = self.cells.iter().map(|cell| digit(cell).unwrap_or('*')).collect();
        let labels = match cells.contains('*') {
            true => self.cells.iter().map(i32::to_string).collect(),
            false => Vec::new(),
        };
        Space::Grid { width: self.width, cells, labels }
    }
}
