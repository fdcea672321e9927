//! What can be checked by reading an exercise's files.

use crate::grading::{Code, Snapshot};
use crate::interview::Interview;
use crate::render::markdown;
use crate::workspace::{Exercise, Workspace};

const LEAST_HINTS: usize = 3;
/// What `new` leaves wherever an author has to write.
const UNWRITTEN: &str = "TODO";
const FILES: [&str; 9] = [
    "exercise.json",
    "README.md",
    "hints.md",
    "debrief.md",
    "skeleton.rs",
    "call.rs",
    "judge.rs",
    "src/reference.rs",
    "tests/examples.rs",
];

pub fn lacks(workspace: &Workspace, exercise: &Exercise, needs_stub: bool) -> Vec<String> {
    let mut lacks = Vec::new();
    let mut require = |holds: bool, lack: String| lacks.extend((!holds).then_some(lack));
    for file in FILES {
        let text = exercise.read(file);
        require(text.is_ok(), format!("{file} is missing"));
        let is_written = !text.unwrap_or_default().contains(UNWRITTEN);
        require(is_written, format!("{file} still says {UNWRITTEN}"));
    }
    let lesson = exercise.read("README.md").unwrap_or_default();
    let titles = if exercise.is_mock() { &["Task"][..] } else { &["Task", "Follow-up questions"] };
    for title in titles {
        let is_there = markdown::section(&lesson, title).is_some();
        require(is_there, format!("README.md has no `## {title}`"));
    }
    let hints = exercise.read("hints.md").unwrap_or_default();
    require(
        hints.lines().filter(|line| line.starts_with("## ")).count() >= LEAST_HINTS,
        format!("hints.md needs {LEAST_HINTS} hints, each under a `## ` heading"),
    );
    for name in &exercise.about.builds_on {
        require(
            workspace.exercise(name).is_ok_and(|other| other.about.order < exercise.about.order),
            format!("it builds on `{name}`, which is not an earlier exercise"),
        );
    }
    require(
        !needs_stub
            || Snapshot::take(exercise, Code::Solution).is_ok_and(|it| it.is_stub(exercise)),
        "src/solution.rs differs from skeleton.rs, and learners would receive it as it is".into(),
    );
    if exercise.is_mock() {
        match Interview::read(exercise) {
            Ok(interview) => lacks.extend(lacks_of_mock(workspace, &interview, &lesson)),
            Err(error) => lacks.push(format!("{error:#}")),
        }
    }
    lacks
}

fn lacks_of_mock(workspace: &Workspace, interview: &Interview, task: &str) -> Vec<String> {
    let mut lacks = Vec::new();
    let unwrapped = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    if !unwrapped(task).contains(&unwrapped(&interview.cue)) {
        lacks.push("the cue in mock.json is not in the task".into());
    }
    if workspace.exercises.iter().all(|other| other.about.track != interview.pattern) {
        lacks.push(format!("the pattern `{}` in mock.json is no track", interview.pattern));
    }
    for name in interview.drill.iter().filter(|name| workspace.exercise(name).is_err()) {
        lacks.push(format!("mock.json says to drill `{name}`, which is no exercise"));
    }
    lacks
}
