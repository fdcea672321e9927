//! The types that solutions import.
//!
//! While a solution is graded, [`Graph`], [`Grid`] and [`Matrix`] count what it reads. That is how
//! the grader measures work without any change to the solution.

mod coord;
mod graph;
mod grid;
#[doc(hidden)]
pub mod linked;
mod matrix;
#[doc(hidden)]
pub mod probe;
#[doc(hidden)]
pub mod tree;

pub use coord::Coord;
pub use graph::Graph;
pub use grid::Grid;
pub use linked::Node;
pub use matrix::Matrix;
