//! Finds, shrinks and explains a solution's faults.
//!
//! An exercise states its task as a [`Spec`], and its judge binary is `main::<ThatSpec>()`. The
//! judge never calls the learner's code: it sends inputs to workers and checks what comes back.

mod answer;
mod case;
mod describe;
mod diagnose;
mod growth;
mod jobs;
mod limits;
pub mod mistakes;
pub mod os;
mod outcome;
pub mod paths;
mod plan;
mod process;
mod scaling;
mod searches;
pub mod shrink;
mod spec;
mod tester;
pub mod testing;

pub use answer::Answer;
pub use fastrand::Rng;
pub use kata_reader as reader;
pub use kata_report::{Edge, Marks, Scene, Space, to_spots, words};
pub use process::keep_freed_memory;
pub use spec::*;

pub use case::Task;
pub use jobs::serve;

pub fn main<S: Spec>() {
    jobs::serve(&case::Typed::<S>::task());
}
