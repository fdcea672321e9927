//! The `kata` command, which learners run as `cargo xtask`. It names no exercise and links none.

#[macro_use]
mod console_io;

mod cli;
mod commands;
mod comparison;
mod course;
mod files;
mod grading;
mod help;
mod hints;
mod interview;
mod kata_dir;
mod live;
mod own_inputs;
mod readiness;
mod render;
mod store;
mod terminal;
mod workspace;

use std::process::ExitCode;

use console::style;
use kata_report::words::inert;

pub fn main() -> ExitCode {
    match commands::run() {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            let cause = inert(&format!("{error:#}"));
            render::tell_folded(&format!("{} {cause}", style("error:").for_stderr().red().bold()));
            ExitCode::from(2)
        }
    }
}
