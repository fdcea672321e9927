use std::fmt;
use std::io::{self, Read, Write};

use borsh::{BorshDeserialize, BorshSerialize};

use crate::{Coord, Matrix};

/// A rectangle of open cells and walls.
///
/// ```
/// use kata_graph::{Coord, Grid};
///
/// let grid = Grid::new(&["..#", "..."]);
/// assert_eq!((grid.width(), grid.height()), (3, 2));
/// assert!(!grid.is_open(Coord { x: 2, y: 0 }));
/// assert!(!grid.in_bounds(Coord { x: 0, y: 2 }));
/// ```
#[derive(Clone)]
pub struct Grid(Matrix<u8>);

impl Grid {
    /// Builds a grid from its rows. `#` is a wall, and any other ASCII character is open.
    ///
    /// # Panics
    /// If the rows differ in length, or there are no cells.
    #[track_caller]
    pub fn new(rows: &[&str]) -> Self {
        Self(Matrix::new(rows.iter().map(|row| row.as_bytes().to_vec()).collect()))
    }

    #[inline]
    pub fn width(&self) -> usize {
        self.0.width()
    }

    #[inline]
    pub fn height(&self) -> usize {
        self.0.height()
    }

    #[inline]
    pub fn in_bounds(&self, cell: Coord) -> bool {
        self.0.in_bounds(cell)
    }

    /// Whether a path may pass through `cell`.
    ///
    /// # Panics
    /// If `cell` is out of bounds, as indexing would.
    #[inline]
    #[track_caller]
    pub fn is_open(&self, cell: Coord) -> bool {
        self.0[cell] != b'#'
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.0.rows().map(String::from_utf8_lossy)).finish()
    }
}

impl BorshSerialize for Grid {
    fn serialize<W: Write>(&self, writer: &mut W) -> io::Result<()> {
        self.0.serialize(writer)
    }
}

impl BorshDeserialize for Grid {
    fn deserialize_reader<R: Read>(reader: &mut R) -> io::Result<Self> {
        Matrix::deserialize_reader(reader).map(Self)
    }
}
