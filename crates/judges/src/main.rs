//! Serves one job for the exercise that its argument names.

include!(concat!(env!("OUT_DIR"), "/exercises.rs"));

fn main() {
    let name = std::env::args().nth(1).unwrap_or_default();
    let exercise = EXERCISES.iter().find(|exercise| exercise.0 == name);
    let (_, serve) = exercise.expect("this program is started by `cargo xtask`");
    serve();
}
