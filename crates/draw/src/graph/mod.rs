//! Graphs: a diagram where one is found, and adjacency rows otherwise.

mod diagram;
mod lattice;
mod rows;
mod shape;

pub use diagram::Diagram;
pub use rows::Rows;
pub use shape::Graph;
