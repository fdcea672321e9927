//! The kind `grid`: an input that is one board, which `call` gets as a `Vec<Vec<i32>>`.

mod answers;
mod generate;
mod kind;
pub mod mistakes;
mod options;
mod spread;

pub use answers::{Letters, first_difference};
pub use generate::{land_cost_shapes, land_shapes, ranked, sprinkled, winding};
pub use options::Grid;
pub use spread::Spread;
