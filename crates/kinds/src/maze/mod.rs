//! A grid with two ends.

mod breaks;
mod counts;
mod generate;
pub mod heights;
mod kind;
mod layout;
pub mod mistakes;
mod path;
pub mod planets;
mod shapes;
mod slow;
mod text;

pub use counts::count_rows;
pub use generate::{random, scattered};
pub use kind::Mazes;
pub use layout::{Maze, OPEN, WALL};
pub use path::{Path, shortest_path};
pub use shapes::{shape, shapes};
pub use slow::slow_rows;
pub use text::{cell_given, find_only, parse};
