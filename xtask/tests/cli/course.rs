//! `list`, `show`, `hint` and the help.

use std::fs;

use crate::learner::wrong_bfs;
use crate::sandbox::{Ran, Sandbox, reference};

#[test]
fn reading_builds_nothing_and_writes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write_solution("bfs", "does not compile");
    let target = sandbox.root.join("unused-target");
    let run =
        |arguments: &[&str]| Ran::from(sandbox.command(arguments).env("CARGO_TARGET_DIR", &target));
    run(&["list"]).expect(0, &["Foundations", "· dfs", "? bfs", "unchecked", "show dfs"]);
    run(&["show", "BFS"]).expect(0, &["Task", "Follow-up questions", "bfs: unchecked"]);
    assert!(
        !run(&["show", "bfs", "--task"]).expect(0, &["pub fn bfs"]).stdout.contains("Follow-up")
    );
    run(&["history", "bfs"]).expect(0, &["no saved attempt"]);
    run(&["drill"]).expect(0, &["Nothing is due"]);
    assert!(!target.exists() && !sandbox.root.join(".kata").exists());
}

#[test]
fn a_pass_is_listed_only_for_the_code_that_earned_it() {
    let sandbox = Sandbox::new();
    sandbox.solve("bfs");
    assert!(sandbox.listed("bfs").ends_with("in 2 days"));
    let cleaned = Ran::from(sandbox.command(&["list"]).env("CARGO_TARGET_DIR", "emptied"));
    cleaned.expect(0, &["✓ bfs"]);

    sandbox.write_solution("bfs", wrong_bfs());
    assert!(sandbox.listed("bfs").starts_with('?'));
    sandbox.kata(&["show", "bfs"]).expect(0, &["bfs: unchecked"]);
    sandbox.write_solution("bfs", reference("bfs"));
    assert!(sandbox.listed("bfs").starts_with('✓'));
    fs::write(sandbox.solution_path("bfs").with_file_name("helper.rs"), "").unwrap();
    assert!(sandbox.listed("bfs").starts_with('?'));
}

#[test]
fn the_references_pass_is_not_the_learners() {
    let sandbox = Sandbox::new();
    sandbox.kata(&["check", "bfs", "--reference"]).expect(0, &[]);
    assert!(!sandbox.root.join(".kata").exists());
}

#[test]
fn hints_come_one_at_a_time_and_start_again_after_a_reset() {
    let sandbox = Sandbox::new();
    let hint = || sandbox.kata(&["hint", "bfs"]);
    assert!(!hint().expect(0, &["Hint 1 of 4"]).stdout.contains("Hint 2"));
    assert!(!hint().expect(0, &["Hint 2 of 4"]).stdout.contains("Hint 1"));
    sandbox.kata(&["hint", "bfs", "--all"]).expect(0, &["Hint 3", "Hint 4", "--reveal"]);
    hint().expect(0, &["Hint 1", "Hint 4"]);
    sandbox.kata(&["reset", "bfs"]).expect(0, &[]);
    assert!(!hint().expect(0, &["Hint 1 of 4"]).stdout.contains("Hint 2"));
}

#[test]
fn a_hint_opens_with_the_last_mistake_and_brings_the_repeat_forward() {
    let sandbox = Sandbox::new();
    let graded = sandbox.grade("bfs", wrong_bfs());
    let mistake = graded["mistake"].as_str().unwrap();
    let hint = sandbox.kata(&["hint", "bfs"]);
    assert!(hint.expect(0, &[mistake]).stdout.find(mistake) < hint.stdout.find("Hint 1"));
    sandbox.write_solution("bfs", "edited");
    sandbox.kata(&["hint", "bfs"]).expect(0, &["before your latest edit", mistake]);
    sandbox.solve("bfs");
    assert!(!sandbox.kata(&["hint", "bfs"]).stdout.contains(mistake));
    assert!(sandbox.listed("bfs").ends_with("in 1 day"));
}

#[test]
fn the_hint_that_fits_the_mistake_comes_first() {
    let sandbox = Sandbox::new();
    let graded = sandbox.grade("bfs", wrong_bfs());
    let mistake = graded["mistake"].as_str().unwrap();
    let hints = format!("## Nudge\nOne.\n\n## Fitting\n<!-- for: other, {mistake} -->\nTwo.\n");
    fs::write(sandbox.root.join("problems/bfs/hints.md"), hints).unwrap();
    let hint = || sandbox.kata(&["hint", "bfs"]);
    assert!(!hint().expect(0, &["Hint 1 of 2: Fitting", "Two."]).stdout.contains("for:"));
    hint().expect(0, &["Hint 2 of 2: Nudge"]);
}

#[cfg(unix)]
#[test]
fn a_long_lesson_is_paged_from_its_top() {
    let sandbox = Sandbox::new();
    let mut terminal = crate::running::terminal::Terminal::run(sandbox.command(&["show", "bfs"]));
    assert!(!terminal.wait_for("more (Space)").screen.raw().contains("Follow-up"));
    terminal.press("\x1b[F").wait_for("↑").press("q").wait_for("watch bfs");
    assert!(terminal.finish().success());
}

#[test]
fn a_reveal_counts_as_help() {
    let sandbox = Sandbox::new();
    sandbox.kata(&["compare", "bfs", "--reveal"]).expect(1, &[]);
    sandbox.solve("bfs");
    assert!(sandbox.listed("bfs").ends_with("in 1 day"));
}

#[test]
fn help_puts_learners_first_and_works_anywhere() {
    let sandbox = Sandbox::new();
    let page = sandbox.kata(&[]).stdout;
    let places = ["  watch", "  drill", "  restore NAME [N]", "For authors", "  verify"];
    assert!(places.map(|phrase| page.find(phrase).unwrap()).is_sorted(), "{page}");
    assert!(page.lines().count() < 24, "{page}");
    assert!(page.lines().all(|line| line.chars().count() <= 80), "{page}");
    assert_eq!(sandbox.kata(&["--help"]).stdout.trim_end(), page.trim_end());
    sandbox.kata(&["restore", "--help"]).expect(0, &["cargo xtask restore dfs 2"]);
    let elsewhere = tempfile::tempdir().unwrap();
    Ran::from(sandbox.command(&[]).current_dir(&elsewhere)).expect(0, &["show NAME"]);
}
