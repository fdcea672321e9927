//! A graph as a list of edges, with the generators, searches and shrinking that kinds share.
//! Unlike adjacency lists it has weights and an order, and a solution can wrongly depend on either.

mod cheapest;
mod generate;
mod list;
mod search;
mod shrink;
mod tree;

pub use cheapest::Routes;
pub use generate::shuffled_labels;
pub use list::{EdgeList, Link};
pub use search::{Levels, UNREACHED, levels};
