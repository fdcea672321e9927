//! Drives the real binary on scratch copies of the workspace.
// Terminals, signals and limits are set up through the system's own calls.
#![allow(unsafe_code)]

mod accidents;
mod attempts;
mod authoring;
mod check;
mod compare;
mod course;
mod drill;
mod keeping;
mod learner;
mod mock;
mod odd_files;
mod pasting;
mod run;
mod running;
mod sandbox;
mod staleness;
mod stats;
mod store;
mod trace;
mod upgrade;
mod watch;
