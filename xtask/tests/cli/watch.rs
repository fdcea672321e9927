use std::fs::{self, File};

use crate::learner::wrong_bfs;
use crate::running::Running;
use crate::sandbox::{Sandbox, bfs_with, reference};

const PASS: &str = "bfs (your solution): pass";
const WRONG: &str = "bfs (your solution): wrong";

#[test]
fn a_pipe_gets_one_plain_report_for_each_save_however_it_is_made() {
    let sandbox = Sandbox::new();
    let path = sandbox.solution_path("bfs");
    let mut watch = Running::piped(sandbox.command(&["watch", "bfs"]));
    watch.wait_for("bfs: todo");

    let beside = path.with_extension("rs.tmp");
    fs::write(&beside, wrong_bfs()).unwrap();
    fs::remove_file(&path).unwrap();
    fs::rename(&beside, &path).unwrap();
    watch.wait_for(WRONG);

    // With the size and the time of the file that it replaces.
    let modified = path.metadata().unwrap().modified().unwrap();
    fs::write(&beside, reference("bfs").trim_end()).unwrap();
    File::options().write(true).open(&beside).unwrap().set_modified(modified).unwrap();
    assert_eq!(beside.metadata().unwrap().len(), path.metadata().unwrap().len());
    fs::rename(&beside, &path).unwrap();
    watch.wait_for(PASS);

    sandbox.write_solution("bfs", "");
    watch.wait_for("compile_error");
    sandbox.write_solution("bfs", b"\xff\xfe");
    watch.wait_for("compile_error");
    assert_eq!(watch.raw().matches("(your solution)").count(), 4, "{}", watch.raw());
    assert!(!watch.raw().contains('\x1b'));
    assert!(sandbox.attempts("bfs").contains(&reference("bfs").trim_end().into()));
}

#[test]
fn it_starts_at_the_first_unsolved_and_follows_the_saves() {
    let sandbox = Sandbox::new();
    sandbox.solve("dfs");
    let mut watch = Running::piped(sandbox.command(&["watch"]));
    watch.wait_for("bfs: todo");
    sandbox.write_solution("dfs", "broken");
    watch.wait_for("dfs (your solution): compile_error");
}

#[test]
fn a_save_cancels_an_endless_loop() {
    let sandbox = Sandbox::new();
    // It says when it has started, and the judge would wait a long time for code that sleeps.
    let sign = sandbox.root.join("started");
    let endless = format!(
        "while start < usize::MAX {{ std::fs::write({sign:?}, \"\").unwrap(); std::thread::park(); }}"
    );
    sandbox.write_solution("bfs", bfs_with(&endless));
    let mut watch = Running::piped(sandbox.command(&["watch", "bfs"]));
    while !sign.exists() {
        assert!(watch.child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    sandbox.write_solution("bfs", reference("bfs"));
    assert!(!watch.wait_for(PASS).raw().contains("timeout"));
    // A run that had gone on to its verdict would have left a counterexample.
    sandbox.kata(&["run", "bfs"]).expect(0, &["on the first example"]);
}

#[cfg(unix)]
mod in_a_terminal {
    use std::os::unix::process::ExitStatusExt;

    use rstest::rstest;

    use super::*;
    use crate::running::terminal::Terminal;

    fn watching_broken_code(sandbox: &Sandbox) -> Terminal {
        sandbox.write_solution("bfs", "broken");
        let mut terminal = Terminal::run(sandbox.command(&["watch", "bfs"]));
        assert!(!terminal.wait_for("compile_error").is_cooked());
        terminal
    }

    #[test]
    fn keys_lead_through_an_exercise() {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::run(sandbox.command(&["watch", "bfs"]));
        terminal.wait_for("bfs: todo");
        terminal
            .press("l")
            .wait_for("more (Space)")
            .press("\x1b[F")
            .wait_for("Follow-up questions");
        sandbox.write_solution("bfs", wrong_bfs());
        terminal.wait_for(WRONG).press("h").wait_for("Your last check").wait_for("Hint 1 of");
        terminal.press("\r").wait_for(WRONG).press("c").wait_for("Yours");
        sandbox.write_solution("bfs", reference("bfs"));
        terminal.wait_for(PASS).wait_for("on target").press("c").wait_for("Yours");
        terminal.press("\x1b[F").wait_for("Peak memory");
        terminal.press("p").wait_for("dfs: todo").press("q").wait_for("1 of ");
        assert!(terminal.finish().success());
        assert!(sandbox.listed("bfs").ends_with("in 1 day"));
    }

    #[test]
    fn a_save_cancels_a_build() {
        let sandbox = Sandbox::new();
        let mut terminal = watching_broken_code(&sandbox);
        // The compiler would take an hour to work this out.
        let endless = "#[allow(long_running_const_eval)]
            const _: () = { let mut left = u32::MAX; while left > 0 { left -= 1 } };";
        sandbox.write_solution("bfs", bfs_with(endless));
        terminal.wait_for("bfs: building");
        sandbox.write_solution("bfs", reference("bfs"));
        terminal.wait_for(PASS);
    }

    #[test]
    fn next_passes_over_what_is_solved() {
        let sandbox = Sandbox::new();
        sandbox.solve("bfs");
        sandbox.write_solution("dfs", "broken");
        let mut terminal = Terminal::run(sandbox.command(&["watch"]));
        terminal.wait_for("compile_error").press("n").wait_for("dfs_path: todo");
    }

    #[rstest]
    fn a_key_that_quits_restores_the_terminal(#[values("q", "\x03", "\x04")] key: &str) {
        let sandbox = Sandbox::new();
        assert!(watching_broken_code(&sandbox).press(key).finish().success());
    }

    #[rstest]
    fn a_signal_restores_the_terminal(
        #[values(libc::SIGINT, libc::SIGTERM, libc::SIGHUP)] signal: libc::c_int,
    ) {
        let sandbox = Sandbox::new();
        assert_eq!(watching_broken_code(&sandbox).signal(signal).finish().signal(), Some(signal));
    }

    #[test]
    fn suspending_hands_the_terminal_back_until_it_is_resumed() {
        let sandbox = Sandbox::new();
        let mut terminal = watching_broken_code(&sandbox);
        terminal.signal(libc::SIGTSTP).wait_until_suspended();
        assert!(terminal.is_cooked());
        assert!(!terminal.signal(libc::SIGCONT).wait_for("compile_error").is_cooked());
        assert!(terminal.press("q").finish().success());
    }
}
