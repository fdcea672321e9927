//! One odd thing breaks one exercise at most.

use std::fs;

use rstest::rstest;

use crate::sandbox::{Ran, Sandbox, reference};

fn with_two_solved() -> Sandbox {
    let sandbox = Sandbox::new();
    for exercise in ["dfs", "bfs"] {
        sandbox.write_solution(exercise, reference(exercise));
    }
    sandbox
}

#[rstest]
#[case::the_call("call.rs", 1, "reset dfs")]
#[case::the_judge("judge.rs", 2, "dfs was not graded")]
#[case::the_description("exercise.json", 2, "problems/dfs/exercise.json is damaged")]
#[case::the_library("src/lib.rs", 0, "✓ dfs")]
#[case::the_reference("src/reference.rs", 0, "✓ dfs")]
fn a_damaged_file_leaves_the_rest_graded(
    #[case] file: &str,
    #[case] status: i32,
    #[case] phrase: &str,
) {
    let sandbox = with_two_solved();
    fs::write(sandbox.root.join("problems/dfs").join(file), "damaged {").unwrap();
    sandbox.kata(&["check"]).expect(status, &["✓ bfs", phrase]);
}

#[test]
fn a_folder_of_notes_stops_neither_cargo_nor_the_command() {
    let sandbox = with_two_solved();
    for folder in ["notes", ".vscode"] {
        fs::create_dir(sandbox.root.join("problems").join(folder)).unwrap();
    }
    let load = ["metadata", "--no-deps", "--format-version=1"];
    Ran::from(&mut sandbox.program(env!("CARGO"), &load)).expect(0, &["\"name\":\"bfs\""]);
    sandbox.kata(&["check"]).expect(0, &["✓ dfs", "✓ bfs"]);
}

#[cfg(unix)]
#[test]
fn a_linked_folder_is_followed_unless_it_leads_back() {
    use std::os::unix::fs::symlink;

    let sandbox = with_two_solved();
    let (src, elsewhere) = (sandbox.root.join("problems/bfs/src"), sandbox.root.join("mine"));
    fs::create_dir(&elsewhere).unwrap();
    fs::write(elsewhere.join("helper.rs"), reference("bfs")).unwrap();
    symlink(&elsewhere, src.join("solution")).unwrap();
    symlink(&elsewhere, elsewhere.join("itself")).unwrap();
    symlink(&sandbox.root, src.join("root")).unwrap();
    symlink("nowhere", src.join("dangling.rs")).unwrap();
    sandbox.write_solution("bfs", "mod helper;\npub use helper::bfs;\n");
    sandbox.kata(&["check"]).expect(0, &["✓ dfs", "✓ bfs"]);
}
