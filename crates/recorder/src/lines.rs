//! Samples which line is running. Counting would miss what hides in one call, such as `remove(0)`.

use std::fs::File;
use std::io::Write;
use std::sync::Once;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicU32, compiler_fence};
use std::thread;
use std::time::Duration;

use crate::{SAMPLES_FILE, path};

const INTERVAL: Duration = Duration::from_micros(100);
const LINE_BITS: u32 = 20;

/// The file and the line, or 0 outside the solution.
static PLACE: AtomicU32 = AtomicU32::new(0);

#[inline(always)]
fn go_to(place: u32) {
    // The fences keep a line's work from being moved into its neighbours'.
    compiler_fence(SeqCst);
    PLACE.store(place, Relaxed);
    compiler_fence(SeqCst);
}

/// Returns true, so that it can lead a condition.
#[inline(always)]
pub fn at(file: u32, line: u32) -> bool {
    go_to(file << LINE_BITS | line);
    true
}

/// Goes back to the line of a call or of a loop's head when the body ends.
pub struct Scope(u32);

impl Scope {
    #[inline(always)]
    pub fn enter() -> Self {
        let place = PLACE.load(Relaxed);
        if place == 0 {
            start_sampling();
        }
        Self(place)
    }
}

impl Drop for Scope {
    #[inline(always)]
    fn drop(&mut self) {
        go_to(self.0);
    }
}

#[cold]
fn start_sampling() {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        let file = File::options().create(true).append(true).open(path(SAMPLES_FILE));
        let Ok(mut file) = file else { return };
        thread::spawn(move || {
            loop {
                thread::sleep(INTERVAL);
                if let place @ 1.. = PLACE.load(Relaxed) {
                    let (index, line) = (place >> LINE_BITS, place % (1 << LINE_BITS));
                    let _ = file.write_all(format!("{index} {line}\n").as_bytes());
                }
            }
        });
    });
}
