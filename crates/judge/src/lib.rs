//! Finds, shrinks and explains a solution's faults.
//!
//! An exercise declares its task as an [`Exercise`] on a [`Kind`] of input, and [`serve`] grades it.
//! The judge never calls the learner's code: it sends inputs to workers and checks what comes back.

mod answer;
mod case;
mod cost;
mod declared;
mod describe;
mod exercise;
mod growth;
mod jobs;
mod kind;
mod limits;
pub mod mistakes;
mod naming;
#[allow(unsafe_code)]
pub mod os;
mod outcome;
mod plan;
mod process;
mod row;
mod scaling;
pub mod shrink;
mod tested;
mod tester;

pub use answer::{Answer, Flaw, Shown};
pub use case::Task;
pub use exercise::Exercise;
pub use fastrand::Rng;
pub use growth::Measure;
pub use jobs::serve;
pub use kata_reader as reader;
pub use kata_report::{Edge, Marks, Scene, Space, to_spots, words};
pub use kind::{Kind, Shape};
pub use mistakes::Mistake;
pub use process::keep_freed_memory;
pub use row::{Ending, Row, Slowdown, Solution};
pub use serde_json::Value as Json;
pub use tested::Tested;

/// What a kind, or an exercise's `judge.rs`, is written with.
pub mod prelude {
    pub use crate::{
        Answer, Edge, Ending, Exercise, Flaw, Kind, Marks, Measure, Mistake, Rng, Row, Scene,
        Shape, Shown, Slowdown, Solution, Space, to_spots, words,
    };
}
