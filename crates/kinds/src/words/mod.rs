//! Inputs that are made of words, in which a solution has to find the graph for itself.

pub mod dials;
pub mod ladder;
mod list;
pub mod market;
mod names;
pub mod records;
mod rows;
mod spelling;
pub mod trips;

pub use list::{WordList, letter_of, letters_in};
pub use names::{Names, graph_scene};
pub use rows::{Table, WordRows};
pub use spelling::Spelling;
