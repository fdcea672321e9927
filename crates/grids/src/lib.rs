//! Inputs, checkers and mistakes for exercises on grids.

mod board;
pub mod drawing;
pub mod matrix;
pub mod mistakes;
pub mod probes;
mod text;

pub use board::{Board, reached_before};
pub use text::Alphabet;
