//! Printing that survives a closed pipe, and the status line.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use console::Term;

use crate::grading::Progress;

/// `println!`, but a reader that has left, as `head` does, is no error.
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stdout(), $($text)*);
    }};
}

/// As `say!`, to standard error.
macro_rules! tell {
    ($($text:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stderr(), $($text)*);
    }};
}

/// How the learner started this program, for the commands that it suggests.
pub fn program() -> &'static str {
    if std::env::var_os("CARGO").is_some() { "cargo xtask" } else { "kata" }
}

/// The columns to lay text out in.
pub fn width() -> usize {
    Term::stdout().size_checked().map_or(100, |(_, columns)| usize::from(columns).clamp(40, 110))
}

/// Says on standard error what is being waited for, and clears itself when dropped.
pub struct StatusLine<'a> {
    exercise: &'a str,
    shown: AtomicBool,
}

impl<'a> StatusLine<'a> {
    pub fn new(exercise: &'a str) -> Self {
        Self { exercise, shown: AtomicBool::new(false) }
    }

    pub fn show(&self, progress: Progress) {
        let terminal = Term::stderr();
        let text = format!("{}: {progress}…", self.exercise);
        if terminal.is_term() {
            self.shown.store(true, Relaxed);
            let text = console::truncate_str(&text, usize::from(terminal.size().1) - 1, "");
            let _ = terminal.clear_line().and_then(|()| terminal.write_str(&text));
        } else if matches!(progress, Progress::BuildingJudge | Progress::BuildingTracer) {
            tell!("{text}");
        }
    }

    pub fn clear(&self) {
        if self.shown.swap(false, Relaxed) {
            let _ = Term::stderr().clear_line();
        }
    }
}

impl Drop for StatusLine<'_> {
    fn drop(&mut self) {
        self.clear();
    }
}
