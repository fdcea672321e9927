// Ours, and the same in every exercise. problems/build.rs explains it.
#[cfg(not(completed))]
#[cfg_attr(feature = "reference", path = "reference.rs")]
pub mod solution;

include!(concat!(env!("OUT_DIR"), "/glue.rs"));
