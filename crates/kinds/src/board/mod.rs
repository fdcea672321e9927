//! A rectangle of cells, which the kinds `grid` and `maze` are made of.

mod cells;
mod cheapest;
mod edits;
mod lines;
pub mod mistakes;
mod moves;
mod patterns;
mod text;

pub use crate::edge_list::UNREACHED;
pub use cells::Board;
pub use cheapest::Cheapest;
pub use kata_judge::reader::{END_NAMES, START_NAMES};
pub use moves::Moves;
pub use patterns::{noise, snake, square, staircase};
pub use text::Alphabet;
