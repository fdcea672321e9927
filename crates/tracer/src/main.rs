//! Puts probes into a solution, and turns what they recorded into steps.
//!
//! It is a program of its own, built when a trace first needs it, so that no verdict waits for the
//! parser. It reads one [`TracerJob`] and writes one answer, both as JSON.

mod probes;
mod replay;

use std::io::{self, Write};
use std::{panic, thread};

use kata_report::TracerJob;

fn main() -> io::Result<()> {
    // The parser recurses, and on Windows the main thread has only 1 MiB of stack.
    let thread = thread::Builder::new().stack_size(8 << 20).spawn(answer)?;
    thread.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
}

fn answer() -> io::Result<()> {
    let answer = match serde_json::from_str(&io::read_to_string(io::stdin())?)? {
        TracerJob::Probe(files, probes) => serde_json::to_vec(&probes::insert(&files, probes).0),
        TracerJob::Replay(recorded) => serde_json::to_vec(&replay::build(*recorded)),
    };
    io::stdout().write_all(&answer?)
}
