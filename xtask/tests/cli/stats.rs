//! `stats`, `list --json`, and the next step.

use serde_json::json;

use crate::learner::wrong_bfs;
use crate::sandbox::{Sandbox, reference};

#[test]
fn stats_fit_a_screen_and_count_a_mistake_once_in_each_round() {
    let sandbox = Sandbox::new();
    sandbox.kata(&["stats"]).expect(0, &["Foundations 0 of 6", "No mistake", "show dfs"]);
    let mistake = sandbox.grade("bfs", wrong_bfs())["mistake"].as_str().unwrap().to_owned();
    sandbox.grade("bfs", wrong_bfs() + "\n");
    sandbox.kata(&["reset", "bfs"]).expect(0, &[]);
    sandbox.grade("bfs", wrong_bfs());
    sandbox.solve("bfs");
    sandbox.edit_record("bfs", |record| {
        record["standing"]["best_seconds"] = 252.into();
        record["standing"]["due_at"] = 1.into();
    });
    let stats = sandbox.kata(&["stats"]);
    let made = format!("{mistake} 2 times just now, in bfs");
    stats.expect(0, &["Foundations 1 of 6 1 of 6 4:12 / 6:00", &made, "Repeat what is due"]);
    assert!(stats.stdout.lines().count() < 24);
    assert!(stats.stdout.lines().all(|line| line.chars().count() <= 80), "{}", stats.stdout);
}

#[test]
fn the_list_as_json_has_the_state_the_cost_and_the_due_time() {
    let sandbox = Sandbox::new();
    sandbox.solve("bipartite");
    let due_at = sandbox.record("bipartite")["standing"]["due_at"].take();
    let listed = sandbox.listed_as_json();
    let first = json!({"exercise": "dfs", "track": "Foundations", "leetcode": null,
        "state": "todo", "cost": null, "due_at": null, "mock": false});
    let solved = json!({"exercise": "bipartite", "track": "Foundations", "leetcode": 785,
        "state": "pass", "cost": "on-target", "due_at": due_at, "mock": false});
    assert!(listed[0] == first && listed.contains(&solved), "{listed:#?}");
}

#[test]
fn a_pass_is_not_listed_once_a_case_that_it_was_not_graded_on_is_saved() {
    let sandbox = Sandbox::new();
    sandbox.solve("bfs");
    sandbox.kata(&["run", "bfs", "[[1],[0]]", "--save"]).expect(0, &[]);
    assert!(sandbox.listed("bfs").starts_with('?'));
    sandbox.grade("bfs", reference("bfs"));
    assert!(sandbox.listed("bfs").starts_with('✓'));
}

#[test]
fn the_course_is_done_without_the_optional_track() {
    let sandbox = Sandbox::new();
    sandbox.keep_only(&["bfs", "a_star", "office_networks"]);
    sandbox.solve("bfs");
    sandbox.kata(&["list"]).expect(0, &["Optional", "1 of 1 pass", "Sit a mock interview"]);
    sandbox.kata(&["stats"]).expect(0, &["Sit a mock interview"]);
    sandbox.kata(&["check"]).expect(0, &["The course passes, with 1 optional exercise left"]);
}
