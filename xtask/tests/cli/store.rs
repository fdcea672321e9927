//! `.kata/` when things go wrong.

use std::process::Stdio;
use std::time::Instant;
use std::{fs, thread};

use rstest::rstest;

use crate::sandbox::{Sandbox, reference};

/// Never change this file: it is what learners have on their disks.
const FORMAT_1: &str = include_str!("../fixtures/format-1/progress.json");

#[rstest]
#[case::as_written(FORMAT_1.into())]
#[case::saved_by_notepad(format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n")))]
fn format_1_always_opens(#[case] text: String) {
    let sandbox = Sandbox::new();
    sandbox.write_progress(text);
    sandbox.write_solution("dfs", "edited since");
    let listed = sandbox.listed("bfs");
    assert!(listed.contains("4:12") && listed.ends_with("days ago now"), "{listed}");
    assert!(sandbox.listed("bipartite").ends_with("in a drill"));
    let hint = sandbox.kata(&["hint", "dfs"]);
    assert_eq!(hint.expect(0, &["marked-on-push", "Hint 3 of"]).stderr, "");
    assert_eq!(sandbox.record("since_removed")["standing"]["rung"], 3);
}

#[rstest]
#[case::cut_short(&FORMAT_1.as_bytes()[..200])]
#[case::empty(b"")]
#[case::zeroes(&[0; 64])]
#[case::wrong_shape(br#"{"format": 1, "exercises": {"bfs": 3}}"#)]
fn a_damaged_file_is_set_aside_and_attempts_outlive_it(#[case] damaged: &[u8]) {
    let sandbox = Sandbox::new();
    sandbox.write_solution("bfs", "mine");
    sandbox.kata(&["reset", "bfs"]).expect(0, &[]);
    for (number, arguments) in [(1, &["restore", "bfs"][..]), (2, &["list"])] {
        let aside = format!(".kata/progress.damaged-{number}.json");
        sandbox.write_progress(damaged);
        sandbox.kata(arguments).expect(0, &["damaged", &aside]);
        assert_eq!(fs::read(sandbox.root.join(aside)).unwrap(), damaged);
    }
    assert_eq!(sandbox.solution("bfs"), b"mine");
    assert_eq!(sandbox.kata(&["list"]).stderr, "");
}

#[test]
fn a_newer_file_is_left_alone() {
    let sandbox = Sandbox::new();
    let newer = r#"{"format": 3, "exercises": ["another shape"]}"#;
    sandbox.write_progress(newer);
    sandbox.solve("bfs");
    for command in ["check", "hint", "reset", "restore"] {
        sandbox.kata(&[command, "bfs"]).expect(0, &["newer version"]);
    }
    assert_eq!(sandbox.solution("bfs"), reference("bfs").as_bytes());
    assert_eq!(fs::read_to_string(sandbox.progress_path()).unwrap(), newer);
}

#[test]
fn a_check_that_finds_nothing_new_writes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.solve("bfs");
    // Laid out as the command never would.
    sandbox.edit_record("bfs", |_| {});
    let before = fs::read(sandbox.progress_path()).unwrap();
    sandbox.kata(&["check"]).expect(0, &[]);
    assert_eq!(fs::read(sandbox.progress_path()).unwrap(), before);
}

/// Permission bits do not stop root, so something else is put in the way.
#[rstest]
#[case::file_for_the_folder(".kata")]
#[case::folder_for_the_lock(".kata/lock/in-the-way")]
fn an_unwritable_folder_hides_no_verdict_and_loses_no_work(#[case] obstacle: &str) {
    let sandbox = Sandbox::new();
    let obstacle = sandbox.root.join(obstacle);
    fs::create_dir_all(obstacle.parent().unwrap()).unwrap();
    fs::write(obstacle, "").unwrap();
    sandbox.write_solution("bfs", reference("bfs"));
    let checked = sandbox.kata(&["check", "bfs", "--json"]);
    assert_eq!(checked.expect(0, &["progress is not being recorded"]).json()["verdict"], "pass");
    sandbox.kata(&["hint", "bfs"]).expect(0, &["Hint 1"]);
    for command in ["reset", "drill"] {
        sandbox.kata(&[command, "bfs"]).expect(2, &["left as it is"]);
        assert_eq!(sandbox.solution("bfs"), reference("bfs").as_bytes());
    }
}

/// The disk fills up once a file reaches `room` bytes.
#[cfg(unix)]
#[rstest]
#[case::at_once(0)]
#[case::after_the_stub(600)]
fn a_full_disk_loses_nothing(#[case] room: libc::rlim_t) {
    use std::os::unix::process::CommandExt;

    let sandbox = Sandbox::new();
    sandbox.solve("bfs");
    sandbox.write_progress(FORMAT_1);
    let work = "an idea\n".repeat(200);
    sandbox.write_solution("dfs", &work);
    let run = |arguments: &[&str]| {
        let mut command = sandbox.command(arguments);
        // SAFETY: both calls may be made between a fork and an exec.
        unsafe {
            command.pre_exec(move || {
                libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
                libc::setrlimit(
                    libc::RLIMIT_FSIZE,
                    &libc::rlimit { rlim_cur: room, rlim_max: room },
                );
                Ok(())
            });
        }
        crate::sandbox::Ran::from(&mut command)
    };
    run(&["reset", "dfs"]).expect(2, &["left as it is"]);
    run(&["check", "bfs"]).expect(0, &["pass", "progress is not being recorded"]);
    assert_eq!(sandbox.solution("dfs"), work.as_bytes());
    assert!(sandbox.attempts("dfs").is_empty());
    assert_eq!(fs::read_to_string(sandbox.progress_path()).unwrap(), FORMAT_1);
}

#[test]
fn a_kill_at_any_moment_loses_nothing() {
    const MOMENTS: u32 = 40;
    let sandbox = Sandbox::new();
    let stub = sandbox.solution("bfs");
    sandbox.write_solution("bfs", "first");
    let started = Instant::now();
    sandbox.kata(&["reset", "bfs"]).expect(0, &[]);
    let whole_run = started.elapsed();
    for moment in 0..MOMENTS {
        let work = format!("idea {moment}\n").repeat(1000).into_bytes();
        sandbox.write_solution("bfs", &work);
        let (arguments, next) = match moment % 2 {
            0 => (&["reset", "bfs"][..], &stub[..]),
            _ => (&["restore", "bfs", "1"][..], &b"first"[..]),
        };
        let mut child = sandbox.command(arguments).stdout(Stdio::null()).spawn().unwrap();
        thread::sleep(whole_run * moment * 3 / (MOMENTS * 2));
        child.kill().unwrap();
        child.wait().unwrap();
        let left = sandbox.solution("bfs");
        assert!(left == work || (left == next && sandbox.attempts("bfs").contains(&work)));
        assert_eq!(sandbox.kata(&["list"]).expect(0, &[]).stderr, "");
    }
}

#[test]
fn commands_at_once_lose_neither_work_nor_progress() {
    let sandbox = &Sandbox::new();
    let names = ["dfs", "bfs", "dfs_path"];
    let at_once = |command: &str| {
        thread::scope(|scope| {
            for name in names.repeat(3) {
                scope.spawn(move || sandbox.kata(&[command, name]).expect(0, &[]).status);
            }
        })
    };
    names.iter().for_each(|name| sandbox.write_solution(name, name));
    at_once("reset");
    at_once("hint");
    for name in names {
        assert!(sandbox.is_stub(name));
        assert_eq!(sandbox.attempts(name), [name.as_bytes()]);
        assert_eq!(sandbox.record(name)["round"]["hints"], serde_json::json!([0, 1, 2]));
    }
}
