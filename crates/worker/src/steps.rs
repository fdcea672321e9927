//! Counts a solution's work in steps, which no busy machine disturbs.
//!
//! A *step* is one run of straight-line machine code. A solution is compiled with LLVM's coverage
//! pass, which calls the function below at each. Generic library code such as `contains` is compiled
//! with the solution and so is counted too, but one `memmove` is one step however much it moves.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

static STEPS: AtomicU64 = AtomicU64::new(0);

#[unsafe(no_mangle)]
extern "C" fn __sanitizer_cov_trace_pc() {
    // A locked add would cost more than the step that it counts.
    STEPS.store(STEPS.load(Relaxed).wrapping_add(1), Relaxed);
}

pub fn restart() {
    STEPS.store(0, Relaxed);
}

pub fn count() -> u64 {
    STEPS.load(Relaxed)
}
