//! How large an input may be.

/// The most nodes or cells that an input may have.
pub const MOST_SPOTS: usize = 2_000_000;
/// The longest input text.
pub const MOST_BYTES: usize = 128 << 20;
/// The most numbers and lists in one value.
pub const MOST_VALUES: usize = 16_000_000;
pub const MOST_DEPTH: usize = 8;
pub const MOST_FIELDS: usize = 16;

/// What in a bracketed value stands for a node or a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Spots {
    /// Each list within a list or a map, as in adjacency lists.
    Lists,
    /// Each number or word, as in a matrix.
    Scalars,
    /// The exercise counts for itself, once the value has been read.
    #[default]
    Unknown,
}
