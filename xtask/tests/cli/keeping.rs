//! Work and progress outlive what git, a slip of the hand or a move can do to a clone.

use std::fs;

use rstest::rstest;

use crate::learner::wrong_bfs;
use crate::sandbox::{Ran, Sandbox, reference};

const WITH_A_MODULE: &str = "#[path = \"search.rs\"]\nmod search;\npub use search::bfs;\n";

impl Sandbox {
    fn git(&self, arguments: &str) {
        let settings = ["-c", "user.name=A", "-c", "user.email=a@example.com"];
        let mut git = self.program("git", &settings);
        git.env("GIT_CONFIG_GLOBAL", self.root.join("none")).env("GIT_CONFIG_NOSYSTEM", "1");
        // A hook that runs these tests sets them, and they would lead git to the real checkout.
        git.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE").env_remove("GIT_INDEX_FILE");
        Ran::from(git.args(arguments.split(' '))).expect(0, &[]);
    }

    fn cloned() -> Self {
        let sandbox = Self::new();
        fs::write(sandbox.root.join(".gitignore"), "/.kata/\n").unwrap();
        for arguments in ["init -q", "add -A", "commit -qm release"] {
            sandbox.git(arguments);
        }
        sandbox
    }

    fn module(&self) -> std::path::PathBuf {
        self.solution_path("bfs").with_file_name("search.rs")
    }

    fn grade_as_a_module(&self, source: &str) -> serde_json::Value {
        fs::write(self.module(), source).unwrap();
        self.grade("bfs", WITH_A_MODULE)["verdict"].take()
    }
}

#[rstest]
#[case::clean_and_reset(&["clean -fdx", "reset --hard"])]
#[case::stash(&["stash"])]
#[case::stash_all(&["stash --all"])]
fn the_last_graded_code_comes_back_whole_after_git(#[case] commands: &[&str]) {
    let sandbox = Sandbox::cloned();
    sandbox.solve("bfs");
    let standing = sandbox.record("bfs")["standing"].take();
    assert_eq!(sandbox.grade_as_a_module(&wrong_bfs()), "wrong");
    commands.iter().for_each(|command| sandbox.git(command));
    assert!(sandbox.is_stub("bfs"));
    sandbox.kata(&["list"]).expect(0, &["restore --all"]);
    sandbox.kata(&["restore", "--all"]).expect(0, &["attempt 0 (wrong)"]);
    assert_eq!(sandbox.solution("bfs"), WITH_A_MODULE.as_bytes());
    assert_eq!(fs::read_to_string(sandbox.module()).unwrap(), wrong_bfs());
    assert_eq!(sandbox.record("bfs")["standing"], standing);
}

#[test]
fn a_reset_puts_modules_away_and_a_clean_leaves_them_there() {
    let sandbox = Sandbox::cloned();
    assert_eq!(sandbox.grade_as_a_module(&reference("bfs")), "pass");
    sandbox.kata(&["reset", "bfs"]).expect(0, &["attempt 1"]);
    assert!(!sandbox.module().exists());
    sandbox.git("clean -fdx");
    sandbox.kata(&["restore", "bfs"]).expect(0, &["attempt 1 (pass)"]);
    assert!(sandbox.listed("bfs").starts_with('✓'));
}

#[test]
fn a_module_that_a_restore_overwrites_is_kept() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.module(), "old").unwrap();
    sandbox.write_solution("bfs", WITH_A_MODULE);
    sandbox.kata(&["reset", "bfs"]).expect(0, &[]);
    fs::write(sandbox.module(), "new").unwrap();
    for module in ["old", "new"] {
        sandbox.kata(&["restore", "bfs"]).expect(0, &[]);
        assert_eq!(fs::read_to_string(sandbox.module()).unwrap(), module);
    }
}

#[test]
fn history_does_not_grow_with_each_save_but_a_new_beginning_loses_nothing() {
    let sandbox = Sandbox::new();
    for source in ["broken 1".into(), "broken 2".into(), wrong_bfs()] {
        sandbox.grade("bfs", &source);
        assert_eq!(sandbox.attempts("bfs"), [source.as_bytes()]);
    }
    sandbox.grade("bfs", "anew");
    assert_eq!(sandbox.attempts("bfs"), [b"anew", wrong_bfs().as_bytes()]);
    sandbox.solve("bfs");
    assert_eq!(sandbox.attempts("bfs"), [wrong_bfs().as_bytes(), reference("bfs").as_bytes()]);
}

#[test]
fn any_command_shields_the_folder_of_an_earlier_version() {
    let sandbox = Sandbox::cloned();
    sandbox.write_progress(r#"{"format": 1, "exercises": {}}"#);
    sandbox.kata(&["list"]).expect(0, &[]);
    sandbox.git("clean -fdx");
    assert!(sandbox.progress_path().exists());
}

#[test]
fn a_deleted_folder_is_reported_and_its_backup_brings_everything_back() {
    let sandbox = Sandbox::cloned();
    sandbox.solve("bfs");
    sandbox.kata(&["reset", "bfs"]).expect(0, &[]);
    let record = sandbox.record("bfs");
    sandbox.git("clean -ffdx");
    sandbox.kata(&["hint", "dfs"]).expect(0, &["has gone", "import .git/kata-lost-1"]);
    sandbox.kata(&["import", ".git/kata-lost-1"]).expect(0, &[]);
    assert_eq!(sandbox.record("bfs"), record);
    sandbox.kata(&["restore", "bfs"]).expect(0, &[]);
    assert_eq!(sandbox.solution("bfs"), reference("bfs").as_bytes());
    assert_eq!(sandbox.kata(&["list"]).stderr, "");
}

#[rstest]
fn one_import_moves_everything_and_overwrites_nothing(#[values("", ".kata")] part: &str) {
    let (old, new) = (Sandbox::new(), Sandbox::new());
    old.kata(&["run", "bfs", "[[1],[0]]", "--reference", "--save"]).expect(0, &[]);
    old.solve("bfs");
    old.grade("dfs", "theirs");
    new.write_solution("dfs", "mine");
    for _ in 0..2 {
        let imported = new.kata(&["import", old.root.join(part).to_str().unwrap()]);
        imported.expect(0, &["left in dfs"]);
        assert_eq!(new.listed("bfs"), old.listed("bfs"));
        assert_eq!(new.record("bfs"), old.record("bfs"));
        assert_eq!(new.attempts("bfs"), old.attempts("bfs"));
        assert_eq!(new.solution("dfs"), b"mine");
    }
    new.kata(&["restore", "dfs"]).expect(0, &[]);
    assert_eq!(new.solution("dfs"), b"theirs");
    new.kata(&["import", "problems"]).expect(2, &["holds no progress"]);
    new.kata(&["import", "."]).expect(2, &["own progress"]);
}

#[test]
fn a_reset_repairs_the_exercise_and_keeps_what_was_there() {
    let sandbox = Sandbox::cloned();
    let call = sandbox.root.join("problems/bfs/call.rs");
    let right = fs::read(&call).unwrap();
    fs::write(&call, "my notes").unwrap();
    let kept = ".kata/attempts/bfs/repaired/1-call.rs";
    sandbox.kata(&["reset", "bfs"]).expect(0, &["call.rs was repaired", kept]);
    assert_eq!(fs::read(call).unwrap(), right);
    assert_eq!(fs::read(sandbox.root.join(kept)).unwrap(), b"my notes");
}
