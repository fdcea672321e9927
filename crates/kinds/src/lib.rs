//! The kinds of input that exercises are declared on. Each reads, prints, shrinks, generates and
//! draws its inputs, and brings its stock large cases and mistakes.

pub mod adjacency;
pub mod board;
pub mod edge_list;
pub mod edges;
pub mod grid;
pub mod maze;
pub mod mistakes;
pub mod paths;
pub mod points;
pub mod tree;
pub mod union_find;
pub mod words;
