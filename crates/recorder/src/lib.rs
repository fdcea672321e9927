//! What the probes in a traced solution call.
//!
//! All goes to files in the folder that [`FOLDER_VARIABLE`] names. A step is written as soon as it
//! is taken, so it outlasts a panic, an abort or a limit.

mod lines;
mod steps;
mod text;

use std::fmt::Debug;
use std::path::PathBuf;

pub use lines::{Scope, at};
pub use steps::{Call, MOST_STEPS, Step, refresh, step};
pub use text::{CUT, MOST_NUMBERS};

pub const FOLDER_VARIABLE: &str = "KATA_RECORDING";

/// Text, with one of these on each line:
///
/// | Line | Meaning |
/// | --- | --- |
/// | `s SITE DEPTH NUMBER TAKES` | A step, with its call depth and how many takes there have been |
/// | `v VARIABLE TEXT` | A value after that step. `v VARIABLE` repeats that variable's last text |
/// | `c true`, `c false` | How the step's condition came out |
/// | `e NUMBER TAKES` | The solution has returned or panicked |
pub const STEPS_FILE: &str = "steps";
/// A *take* is a step that takes a node or cell from a queue, a stack or a recursive call. Each is
/// its site and then [`MOST_NUMBERS`] numbers, as little-endian `i32`s. `i32::MIN` fills the rest.
pub const TAKES_FILE: &str = "takes";
/// Left by a run that was too long to record. The next run records from this step number on, too.
pub const TAIL_FILE: &str = "tail";
/// A line of text for each sample of where the time goes: the arguments of [`at`].
pub const SAMPLES_FILE: &str = "samples";

fn path(file: &str) -> PathBuf {
    PathBuf::from(std::env::var_os(FOLDER_VARIABLE).expect("`trace` names a folder")).join(file)
}

/// Records a variable if its type has `Debug`, and does nothing otherwise.
#[macro_export]
macro_rules! show {
    ($step:ident, $id:literal, $variable:expr) => {{
        #[allow(unused_imports)]
        use $crate::{Hidden as _, Shown as _};
        (&$crate::Probe(&$variable)).kata_show(&mut $step, $id)
    }};
}

pub struct Probe<'a, T>(pub &'a T);

/// Method lookup tries this before [`Hidden`], which needs one more `&`.
pub trait Shown {
    fn kata_show(&self, step: &mut Step, id: u32);
}

impl<T: Debug> Shown for Probe<'_, T> {
    fn kata_show(&self, step: &mut Step, id: u32) {
        step.value(id, self.0);
    }
}

pub trait Hidden {
    fn kata_show(&self, step: &mut Step, _id: u32) {
        step.skip_value();
    }
}

impl<T> Hidden for &Probe<'_, T> {}
