//! Serves one job for the exercise that its argument names.

include!(concat!(env!("OUT_DIR"), "/exercises.rs"));

fn main() {
    let name = std::env::args().nth(1).unwrap_or_default();
    let exercise = EXERCISES.iter().find(|exercise| exercise.0 == name);
    let (_, serve) = exercise.expect("this program is started by `cargo xtask`");
    // On Windows the main thread has only 1 MiB of stack, an eighth of what it has elsewhere.
    let thread = std::thread::Builder::new().stack_size(8 << 20).spawn(serve);
    thread.expect("a thread can be started").join().expect("a judge reports its own faults");
}
