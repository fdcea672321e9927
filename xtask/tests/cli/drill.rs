use rstest::rstest;

use crate::learner::wrong_bfs;
use crate::running::Running;
use crate::sandbox::{Sandbox, known, reference};

/// With `bfs` solved long ago, and on the ladder's second rung.
fn with_bfs_due() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.solve("bfs");
    sandbox.edit_record("bfs", |record| record["standing"]["due_at"] = 1.into());
    sandbox
}

fn start(sandbox: &Sandbox) -> Running {
    let mut drill = Running::piped(sandbox.command(&["drill"]));
    drill.wait_for("Drill: bfs").wait_for("pub fn bfs");
    drill
}

fn write_it_again(sandbox: &Sandbox) {
    sandbox.write_solution("bfs", reference("bfs").replace("order", "found"));
}

#[test]
fn nothing_is_put_away_until_it_is_due() {
    let sandbox = Sandbox::new();
    sandbox.solve("bfs");
    sandbox.kata(&["drill"]).expect(0, &["Next is bfs, in 2 days", "drill bfs"]);
    assert!(!sandbox.is_stub("bfs"));
}

#[test]
fn a_clean_repeat_comes_back_later_even_if_a_watch_sees_it_too() {
    let sandbox = with_bfs_due();
    sandbox.kata(&["hint", "bfs"]).expect(0, &[]);
    let mut drill = start(&sandbox);
    assert!(sandbox.is_stub("bfs") && !drill.raw().contains("queue"));
    let mut watch = Running::piped(sandbox.command(&["watch", "bfs"]));
    watch.wait_for("todo");
    write_it_again(&sandbox);
    drill.wait_for("Follow-up questions").wait_for("Debrief").wait_for("Hints   none");
    assert!(drill.wait_for("in 4 days").child.wait().unwrap().success());
    watch.wait_for("pass");
    assert!(sandbox.record("bfs")["standing"]["best_seconds"].is_u64());
    assert!(sandbox.listed("bfs").ends_with("in 4 days"));
    assert_eq!(sandbox.attempts("bfs").len(), 2);
}

#[test]
fn a_killed_drill_resumes_and_a_slow_one_comes_back_sooner() {
    let sandbox = with_bfs_due();
    drop(start(&sandbox));
    sandbox.edit_record("bfs", |record| record["round"]["drill"]["seconds"] = 3600.into());
    let mut drill = start(&sandbox);
    write_it_again(&sandbox);
    drill.wait_for("Time    6").wait_for("in 1 day: it ran over");
}

#[test]
fn work_off_the_clock_sets_no_time() {
    let sandbox = with_bfs_due();
    drop(start(&sandbox));
    write_it_again(&sandbox);
    sandbox.kata(&["drill"]).expect(0, &["in 2 days: untimed"]);
    assert!(sandbox.record("bfs")["standing"]["best_seconds"].is_null());
}

#[test]
fn old_code_brought_back_is_no_repeat() {
    let sandbox = with_bfs_due();
    let before = sandbox.record("bfs")["standing"].take();
    let restore = || drop(sandbox.kata(&["restore", "bfs"]));
    let save_stale_buffer = || sandbox.write_solution("bfs", reference("bfs"));
    for bring_back in [&restore as &dyn Fn(), &save_stale_buffer] {
        let mut drill = start(&sandbox);
        bring_back();
        drill.wait_for("This is your earlier code");
        assert_eq!(sandbox.record("bfs")["standing"], before);
    }
}

#[test]
fn old_code_saved_back_after_a_pause_earns_no_time_however_it_is_laid_out() {
    let sandbox = with_bfs_due();
    let before = sandbox.record("bfs")["standing"].take();
    drop(start(&sandbox));
    sandbox.edit_record("bfs", |record| record["round"]["drill"]["seconds"] = 90.into());
    let mut drill = start(&sandbox);
    sandbox.write_solution("bfs", reference("bfs").replace("    ", "\t").replace('\n', "\r\n"));
    drill.wait_for("This is your earlier code");
    drill.child.wait().unwrap();
    assert_eq!(sandbox.record("bfs")["standing"], before);
}

#[rstest]
#[case::a_compile_error("broken".into(), "compile_error", "in 4 days: clean and quick")]
#[case::a_wrong_answer(wrong_bfs(), "wrong", "in 1 day: not clean, as a save failed")]
fn only_a_compile_error_is_free(#[case] first: String, #[case] verdict: &str, #[case] score: &str) {
    let sandbox = with_bfs_due();
    let mut drill = start(&sandbox);
    sandbox.write_solution("bfs", first);
    drill.wait_for(&format!("(your solution): {verdict}"));
    write_it_again(&sandbox);
    drill.wait_for(score);
    assert_eq!(sandbox.record("bfs")["standing"]["best_seconds"].is_u64(), verdict != "wrong");
}

#[rstest]
#[case::the_task(&["show", "bfs", "--task"], "clean and quick")]
#[case::the_lesson(&["show", "bfs"], "you read the lesson")]
#[case::the_reference(&["trace", "bfs", "--reference"], "you saw the reference")]
fn looking_things_up_is_help(#[case] arguments: &[&str], #[case] score: &str) {
    let sandbox = with_bfs_due();
    let mut drill = start(&sandbox);
    sandbox.kata(arguments).expect(0, &[]);
    write_it_again(&sandbox);
    drill.wait_for("Time ").wait_for(score);
}

#[test]
fn a_cost_above_target_is_not_clean_and_shows_everywhere() {
    let sandbox = Sandbox::new();
    let mut drill = Running::piped(sandbox.command(&["drill", "bipartite"]));
    drill.wait_for("Drill: ");
    sandbox.write_solution("bipartite", known("bipartite", "floyd_parity"));
    drill.wait_for("Accepted, but").wait_for("not clean, as its cost is above target");
    assert!(sandbox.record("bipartite")["standing"]["best_seconds"].is_null());
    for arguments in [&["list"][..], &["check"], &["check", "bipartite"], &["compare", "bipartite"]]
    {
        sandbox.kata(arguments).expect(0, &["above target"]);
    }
    Running::piped(sandbox.command(&["watch", "bipartite"])).wait_for("above target");
    assert_eq!(sandbox.kata(&["check", "bipartite", "--json"]).json()["cost"], "above-target");
}

#[test]
fn of_those_that_are_due_it_takes_the_one_where_mistakes_happen() {
    let sandbox = Sandbox::new();
    sandbox.grade("bfs", wrong_bfs());
    for (name, due_at) in [("dfs", 1), ("bfs", 2)] {
        sandbox.solve(name);
        sandbox.edit_record(name, |record| record["standing"]["due_at"] = due_at.into());
    }
    Running::piped(sandbox.command(&["drill"])).wait_for("Drill: ");
    assert!(sandbox.is_stub("bfs") && !sandbox.is_stub("dfs"));
}

#[test]
fn a_check_points_back_to_an_unfinished_drill() {
    let sandbox = with_bfs_due();
    drop(start(&sandbox));
    sandbox.kata(&["check"]).expect(0, &["Finish your drill"]);
}

#[cfg(unix)]
#[test]
fn leaving_early_loses_nothing_and_a_hint_is_counted() {
    use crate::running::terminal::Terminal;

    let sandbox = with_bfs_due();
    let mut terminal = Terminal::run(sandbox.command(&["drill"]));
    terminal.wait_for("restore bfs 1").wait_for(" of 6:00");
    sandbox.write_solution("bfs", wrong_bfs());
    terminal.wait_for("wrong").press("h").wait_for("Hint 1 of").press("t").wait_for("pub fn bfs");
    assert!(terminal.press("q").wait_for("paused at").finish().success());
    assert_eq!(sandbox.solution("bfs"), wrong_bfs().as_bytes());
    assert_eq!(sandbox.attempts("bfs"), [wrong_bfs().as_bytes(), reference("bfs").as_bytes()]);

    let mut terminal = Terminal::run(sandbox.command(&["drill"]));
    terminal.wait_for("where you left").press("\r").wait_for("wrong");
    write_it_again(&sandbox);
    assert!(terminal.wait_for("Hints   1").wait_for("in 1 day: you had help").finish().success());
}
