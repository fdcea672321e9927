//! A verdict is about the files as they are, whatever their times and the learner's settings.

use std::fs::{self, File};
use std::path::Path;
use std::time::UNIX_EPOCH;

use crate::sandbox::{Ran, Sandbox, bfs_with, reference};

fn write_as_old(path: &Path, text: &str) {
    fs::write(path, text).unwrap();
    File::options().write(true).open(path).unwrap().set_modified(UNIX_EPOCH).unwrap();
}

fn configure(sandbox: &Sandbox, settings: &str) {
    let file = sandbox.root.join(".cargo/config.toml");
    fs::write(&file, fs::read_to_string(&file).unwrap() + settings).unwrap();
}

#[test]
fn a_module_with_an_old_time_is_graded() {
    let sandbox = Sandbox::new();
    let helper = sandbox.root.join("problems/bfs/src/solution/helper.rs");
    fs::create_dir_all(helper.parent().unwrap()).unwrap();
    sandbox.write_solution("bfs", "mod helper;\npub use helper::bfs;\n");
    let wrong = reference("bfs").replace("pop_front", "pop_back");
    for (source, verdict) in
        [(reference("bfs"), "pass"), (wrong, "wrong"), (reference("bfs"), "pass")]
    {
        write_as_old(&helper, &source);
        assert_eq!(sandbox.kata(&["check", "bfs", "--json"]).json()["verdict"], verdict);
    }
}

#[test]
fn a_judge_with_an_old_time_is_built() {
    let sandbox = Sandbox::new();
    let judge = sandbox.root.join("problems/islands/judge.rs");
    sandbox.kata(&["run", "islands", "renamed", "--reference"]).expect(2, &[]);
    write_as_old(&judge, &fs::read_to_string(&judge).unwrap().replace("\"lesson\"", "\"renamed\""));
    sandbox.kata(&["run", "islands", "renamed", "--reference"]).expect(0, &["pass"]);
}

#[test]
fn no_setting_of_cargo_turns_a_panic_into_a_pass() {
    let sandbox = Sandbox::new();
    // The judge is built first, so that these flags do not rebuild every dependency.
    assert_eq!(sandbox.grade("bfs", reference("bfs"))["verdict"], "pass");
    sandbox.write_solution("bfs", bfs_with("let unused = std::hint::black_box(start) - 1;"));
    configure(&sandbox, "[profile.worker]\noverflow-checks = false\npanic = 'abort'\nlto = true\n");
    let mut check = sandbox.command(&["check", "bfs", "--json"]);
    check.env("RUSTFLAGS", "-Dwarnings -Coverflow-checks=off");
    check.env("CARGO_PROFILE_WORKER_OVERFLOW_CHECKS", "false");
    assert_eq!(Ran::from(&mut check).json()["verdict"], "panic");
}

#[test]
fn the_target_folder_is_the_one_that_cargo_is_set_to_use() {
    let sandbox = Sandbox::new();
    let mut check = sandbox.command(&["check", "bfs", "--reference"]);
    let (_, shared) = check.get_envs().find(|(name, _)| *name == "CARGO_TARGET_DIR").unwrap();
    configure(&sandbox, &format!("[build]\ntarget-dir = {:?}\n", shared.unwrap()));
    Ran::from(check.env_remove("CARGO_TARGET_DIR")).expect(0, &["pass"]);
    assert!(!sandbox.root.join("target").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn a_verdict_does_not_outlive_the_limit_that_caused_it() {
    let sandbox = Sandbox::new();
    let hungry = "std::hint::black_box(Vec::<u8>::with_capacity(200 << 20));";
    assert_eq!(sandbox.grade("bfs", bfs_with(hungry))["verdict"], "pass");
    let script = ["-c", "ulimit -v 450000; exec \"$0\" check --seed 1", env!("CARGO_BIN_EXE_kata")];
    let limited = Ran::from(&mut sandbox.program("sh", &script));
    assert_ne!(limited.status, 0, "{limited:?}");
    sandbox.kata(&["check", "--seed", "1"]).expect(0, &["✓ bfs"]);
}
