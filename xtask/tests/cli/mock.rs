//! Mock interviews, driven by words on standard input and by keys.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use serde_json::Value;

use crate::learner::wrong_bfs;
use crate::running::Running;
use crate::sandbox::{Ran, Sandbox, known, reference};

const NAME: &str = "office_networks";
const MISTAKE: &str = "counter-too-narrow";

/// Right on the examples, and wrong on a large input.
fn subtly_wrong() -> String {
    known(NAME, "byte_count")
}

impl Sandbox {
    fn say(&self, arguments: &[&str], words: &str) -> Ran {
        let input = self.root.join("words.txt");
        fs::write(&input, words).unwrap();
        let mut command = self.command(&[&["mock"], arguments].concat());
        Ran::from(command.stdin(fs::File::open(input).unwrap()))
    }

    fn in_a_mock() -> Self {
        let sandbox = Self::new();
        sandbox.say(&[NAME], "pause").expect(0, &["35 minutes", "count_networks", "paused"]);
        sandbox
    }

    fn interview(&self, name: &str) -> Value {
        let file = fs::read(self.root.join(format!("problems/{name}/mock.json"))).unwrap();
        serde_json::from_slice(&file).unwrap()
    }

    fn mentions_it(&self) -> [bool; 5] {
        let commands = [&["list"][..], &["check"], &["show", "office"], &["show", "?"], &["stats"]];
        commands.map(|arguments| format!("{:?}", self.kata(arguments)).contains(NAME))
    }
}

#[test]
fn an_unseen_problem_is_hidden_until_it_is_met() {
    let sandbox = Sandbox::new();
    sandbox.write_solution(NAME, "mine");
    assert_eq!(sandbox.mentions_it(), [false; 5]);
    sandbox.kata(&["reset", "--all"]).expect(0, &["no code of yours"]);
    let listed = sandbox.listed_as_json();
    assert!(listed.iter().any(|it| it["exercise"] == NAME && it["mock"] == true));
    sandbox.kata(&["run", NAME, "--reference"]).expect(0, &["pass"]);
    sandbox.say(&[NAME], "pause").expect(0, &[]);
    assert_eq!(sandbox.mentions_it(), [false; 5]);
    assert!(!sandbox.kata(&["show", NAME]).stdout.contains("both ways"));
    sandbox.say(&[], "give-up").expect(0, &["not solved", "Submitted Nothing"]);
    sandbox.kata(&["show", NAME]).expect(0, &["both ways"]);
    assert_eq!(sandbox.mentions_it()[..4], [true; 4]);
    assert_eq!(sandbox.attempts(NAME), [b"mine"]);
}

#[test]
fn a_whole_mock_names_no_mistake_until_its_debrief() {
    let sandbox = Sandbox::new();
    let interview = sandbox.interview(NAME);
    let text = |pointer: &str| interview.pointer(pointer).unwrap().as_str().unwrap();
    let asked = sandbox.say(&[NAME], "ASK 1\r\n");
    asked.expect(0, &[text("/questions/0/answer"), "The clock runs on"]);
    assert!(!asked.stdout.contains(text("/questions/1/answer")));

    sandbox.write_solution(NAME, "broken");
    sandbox.say(&[], "submit").expect(0, &["Not counted"]);
    sandbox.write_solution(NAME, subtly_wrong());
    let failed = sandbox.say(&[], "submit submit hint");
    failed.expect(0, &["Right on the examples", "Submission 1: panic", "Hint 1 of"]);
    assert!(!failed.stdout.contains(MISTAKE));

    sandbox.write_solution(NAME, reference(NAME));
    let stated = sandbox.say(&[], "submit 1");
    stated.expect(0, &["Accepted", "O(n), which does not fit", text("/follow_up/ask")]);
    assert!(!stated.stdout.contains("A good answer"));
    sandbox.say(&[], "next").expect(0, &["A good answer", "passed"]);

    let debrief = sandbox.kata(&["mock", "--debrief"]);
    let phrases =
        ["Union-find", "LeetCode 547", text("/cue"), "3:00 for hints", "2 times", MISTAKE];
    debrief.expect(0, &phrases).expect(0, &[text("/questions/1/ask"), "show components"]);
    assert!(
        !debrief.stdout.contains(text("/questions/0/ask")) && !debrief.stdout.contains("paused")
    );
    assert!(debrief.stdout.lines().count() < 24, "{}", debrief.stdout);
    sandbox.kata(&["stats"]).expect(0, &["1/1 pass, 0 clean", MISTAKE]);
    assert!(sandbox.listed(NAME).ends_with("in 1 day"));
}

#[test]
fn no_other_command_names_the_mistake_during_a_mock() {
    let sandbox = Sandbox::in_a_mock();
    sandbox.write_solution(NAME, subtly_wrong());
    for call in
        [&["check", NAME][..], &["check", NAME, "--json"], &["run", NAME], &["compare", NAME]]
    {
        assert!(!sandbox.kata(call).expect(1, &["panic"]).stdout.contains(MISTAKE), "{call:?}");
    }
}

#[test]
fn a_save_runs_the_learners_own_cases() {
    let sandbox = Sandbox::in_a_mock();
    let source = reference(NAME).replace("    networks\n", "    networks.max(1)\n");
    sandbox.write_solution(NAME, source);
    sandbox.say(&[], "").expect(0, &["Right on the examples"]);
    sandbox.kata(&["run", NAME, "cabled = []", "--save"]).expect(1, &["Saved"]);
    sandbox.say(&[], "").expect(0, &["On the examples: wrong", "cabled = []"]);
}

#[test]
fn time_runs_out_and_the_code_that_was_left_is_graded() {
    let sandbox = Sandbox::in_a_mock();
    sandbox.write_solution(NAME, subtly_wrong());
    sandbox.edit_record(NAME, |record| record["mocks"][0]["running_since"] = 1.into());
    let ended = sandbox.say(&[], "submit");
    ended.expect(
        0,
        &["out of time", "35:00 of 35:00", "Nothing", "gets the verdict panic", MISTAKE],
    );
    assert!(sandbox.record(NAME)["standing"].is_null());
}

#[test]
fn a_kill_loses_nothing_and_work_behind_its_back_is_told() {
    let sandbox = Sandbox::in_a_mock();
    let mut command = sandbox.command(&["mock"]);
    command.stdin(Stdio::piped());
    let mut mock = Running::piped(command);
    writeln!(mock.child.stdin.as_ref().unwrap(), "2 hint").unwrap();
    mock.wait_for("Hint 1 of");
    drop(mock);
    sandbox.solve(NAME);
    sandbox.say(&[], "task pause").expect(0, &["both ways", "Hint 1 of"]);
    let ended = sandbox.say(&[], "submit 2 next");
    ended.expect(0, &["which fits", "1 hint", "graded outside", "while the clock was paused"]);
    assert!(sandbox.record(NAME)["standing"]["best_seconds"].is_null());
}

#[test]
fn it_takes_an_unseen_problem_of_the_weakest_pattern() {
    let sandbox = Sandbox::new();
    sandbox.solve("islands");
    sandbox.grade("bfs", wrong_bfs());
    let is_next = |pattern| sandbox.say(&[], "give-up").expect(0, &[]).stdout.contains(pattern);
    assert!(is_next("Foundations. It is the twin") && is_next("Flood fill. It is the twin"));
    // Never the same pattern twice running, however it went.
    assert!(!is_next("Flood fill. It is the twin") && is_next("Flood fill. It is the twin"));
}

#[test]
fn a_wrong_call_starts_nothing() {
    let sandbox = Sandbox::new();
    sandbox.kata(&["mock", "bfs"]).expect(2, &["drill bfs"]);
    sandbox.kata(&["mock", "--minutes", "0"]).expect(2, &[]);
    sandbox.kata(&["mock", "--debrief"]).expect(2, &["no finished mock"]);
    assert!(!sandbox.progress_path().exists());
    sandbox.say(&[NAME], "sumbit").expect(2, &["`sumbit` is not one of"]);
    sandbox.kata(&["mock", "wedding_tables"]).expect(2, &["another mock"]);
    for command in ["drill", "watch", "trace"] {
        sandbox.kata(&[command, NAME]).expect(2, &["under way"]);
    }
}

#[test]
fn every_debrief_fits_a_screen_and_points_at_what_exists() {
    let sandbox = Sandbox::new();
    let listed = sandbox.listed_as_json();
    let taught = || listed.iter().filter(|it| it["mock"] == false);
    for name in listed.iter().filter(|it| it["mock"] == true).flat_map(|it| it["exercise"].as_str())
    {
        let interview = sandbox.interview(name);
        assert!(taught().any(|it| it["track"] == interview["pattern"]), "{name}");
        for drilled in interview["drill"].as_array().unwrap() {
            assert!(taught().any(|it| it["exercise"] == *drilled), "{name}");
        }
        sandbox.kata(&["show", name]).expect(0, &[interview["cue"].as_str().unwrap()]);
        sandbox.say(&[name], "give-up").expect(0, &["seen the problem before"]);
        let debrief = sandbox.kata(&["mock", name, "--debrief"]).stdout;
        assert!(debrief.lines().count() < 24, "{debrief}");
    }
}

#[cfg(unix)]
#[test]
fn keys_lead_through_a_clean_mock() {
    let sandbox = Sandbox::new();
    let mut terminal = crate::running::terminal::Terminal::run(sandbox.command(&["mock", NAME]));
    terminal.wait_for("count_networks").press("a").wait_for("Ask a question");
    terminal.press("1").wait_for("Up to").press("g").wait_for("to give up").press("\r");
    sandbox.write_solution(NAME, reference(NAME));
    terminal.wait_for("Right on the examples").press("s").wait_for("time complexity");
    terminal.press("2").wait_for("which fits").press("n").wait_for("A good answer");
    assert!(terminal.press("n").wait_for("No hints").finish().success());
    sandbox.kata(&["stats"]).expect(0, &["1/1 pass, 1 clean"]);
}
