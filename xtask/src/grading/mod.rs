//! Gets a verdict: builds a judge and a worker, introduces them, and remembers the result.

mod cache;
mod cargo;
mod checkout;
mod diagnostics;
mod grader;
mod judges;
mod libraries;
mod observer;
mod repair;
mod runner;
mod second_look;
mod session;
mod snapshot;
mod sources;
mod tracer;
mod tracing;
mod workers;

pub use grader::{Grader, Reuse};
pub use observer::{Graded, Observer, Progress};
pub use repair::repairs;
pub use runner::Built;
pub use snapshot::{Code, Snapshot};
pub use sources::{Files, read_tree};
pub use tracing::Traced;
