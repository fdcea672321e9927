//! Graphs that list each node's neighbours: directed ones to search, and undirected ones.

pub mod colouring;
pub mod copied;
mod directed;
pub mod mistakes;
mod query;
pub mod route;
mod shapes;
mod text;
pub mod traversal;
mod undirected;

pub use query::Query;
pub use undirected::Undirected;
