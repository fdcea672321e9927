//! The kind for tasks that are given a list of edges, and perhaps a start, a goal and a limit.

mod cases;
pub mod courses;
mod kind;
pub mod mistakes;
mod network;
mod options;
pub mod random;
pub mod searches;
pub mod shapes;
mod text;

pub use network::{Network, check_by_proof};
pub use options::{Argument, Direction, Edges};
