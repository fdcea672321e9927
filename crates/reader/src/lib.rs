//! Reads inputs as people type and save them: `name = value` pairs in the notations of LeetCode,
//! JSON, Python and Rust, and graphs in all their usual forms.
//!
//! It never guesses. Every value in a text is used, or is the stated cause of a refusal.

mod brackets;
mod fields;
mod graph;
mod letters;
mod limits;
mod lines;
mod names;
mod phrases;
mod refusal;
mod scanner;
mod source;
mod value;

pub use fields::Fields;
pub use graph::{GraphForm, Nodes, Rows, WrittenEdge, WrittenGraph, read_graph};
pub use limits::{MOST_BYTES, MOST_SPOTS, Spots};
pub use names::{END_NAMES, START_NAMES, is_among};
pub use phrases::refuse_second_example;
pub use refusal::Refusal;
pub use source::Source;
pub use value::{Data, Value};
