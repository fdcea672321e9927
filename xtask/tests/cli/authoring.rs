use std::fs;

use crate::sandbox::{Sandbox, known, reference};

#[test]
fn a_new_exercise_works_at_once_and_verify_says_what_it_lacks() {
    let sandbox = Sandbox::new();
    sandbox.kata(&["new", "Reach-Count"]).expect(0, &["problems/reach_count"]);
    sandbox.kata(&["check"]).expect(0, &["reach_count"]);
    sandbox.kata(&["check", "reach_count", "--reference"]).expect(0, &["pass"]);
    sandbox
        .kata(&["verify", "reach_count"])
        .expect(1, &["README.md still says TODO", "0 flawed solutions"]);
    for taken in ["reach_count", "serde", "match", "../up"] {
        sandbox.kata(&["new", taken]).expect(2, &[]);
    }
}

#[test]
fn verify_catches_a_false_label_and_leaves_the_solution_alone() {
    let sandbox = Sandbox::new();
    let dir = sandbox.root.join("problems/bfs/known");
    fs::remove_dir_all(&dir).unwrap();
    fs::create_dir(&dir).unwrap();
    fs::write(
        dir.join("mislabelled.rs"),
        known("bfs", "start_not_marked").replacen("wrong start-not-marked", "pass", 1),
    )
    .unwrap();
    sandbox.write_solution("bfs", reference("bfs"));
    sandbox.kata(&["verify", "bfs", "--stubs"]).expect(
        1,
        &[
            "mislabelled.rs should get `pass`, but got `wrong start-not-marked`",
            "differs from skeleton.rs",
        ],
    );
    assert_eq!(fs::read_to_string(sandbox.solution_path("bfs")).unwrap(), reference("bfs"));
    assert!(!sandbox.root.join(".kata").exists());
}

#[test]
fn the_architecture_page_shows_a_real_judge_whole() {
    let judge = include_str!("../../../problems/largest_island/judge.rs");
    assert!(include_str!("../../../crates/README.md").contains(judge));
}
