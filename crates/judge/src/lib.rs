//! Finds, shrinks and explains a solution's faults.
//!
//! An exercise states its task as a [`Spec`], and its judge binary is `main::<ThatSpec>()`. The
//! judge never calls the learner's code: it sends inputs to workers and checks what comes back.

mod answer;
mod case;
mod cost;
mod declared;
mod describe;
mod diagnose;
mod exercise;
mod growth;
mod jobs;
mod kind;
mod limits;
pub mod mistakes;
mod naming;
mod old_case;
#[allow(unsafe_code)]
pub mod os;
mod outcome;
pub mod paths;
mod plan;
mod process;
mod row;
mod scaling;
pub mod shrink;
mod spec;
mod tested;
mod tester;
pub mod testing;

pub use answer::{Answer, Flaw, Shown};
pub use exercise::Exercise;
pub use fastrand::Rng;
pub use growth::Measure;
pub use kata_reader as reader;
pub use kata_report::{Edge, Marks, Scene, Space, to_spots, words};
pub use kind::Kind;
pub use mistakes::Mistake;
pub use process::keep_freed_memory;
pub use row::{Ending, Row, Slowdown, Solution};
pub use serde_json::Value as Json;
pub use spec::*;
pub use tested::Tested;

pub use case::Task;
pub use jobs::serve;

pub fn main<S: Spec>() {
    jobs::serve(&old_case::Typed::<S>::task());
}

/// What a kind, or an exercise's `judge.rs`, is written with.
pub mod prelude {
    pub use crate::kind::Shape;
    pub use crate::{
        Answer, Edge, Ending, Exercise, Flaw, Kind, Marks, Measure, Mistake, Rng, Row, Scene,
        Shown, Slowdown, Solution, Space, to_spots, words,
    };
}
