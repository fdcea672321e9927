//! What is timed. An exercise adds rows through its `bench/goals.json`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use kata_report::words::bytes;
use serde::Deserialize;

use super::inputs::LargeInput;
use super::memory;
use super::peer::Peer;
use super::scratch::{Scratch, shell_command};
use super::timing::{Timing, median, print_row, time};
use crate::commands::verify::known::known_solutions;
use crate::workspace::Exercise;

const REFERENCE: &str = "src/reference.rs";
/// How many right and how many wrong solutions stand for an exercise.
const SAMPLE: usize = 5;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    what: String,
    /// In R.
    goal: f64,
    /// The words after `cargo xtask`. `{n}` is a new number each time.
    command: String,
    /// A file of the exercise, which is the solution and gets a new line before each timing.
    edit: Option<String>,
    /// Written to `input.txt`.
    input: Option<LargeInput>,
}

pub struct Bench<'a> {
    pub scratch: &'a Scratch,
    pub peer: &'a Peer<'a>,
    pub runs: usize,
}

impl Bench<'_> {
    /// The first timing is dropped: it pays for the change from the row before.
    fn row(
        &self,
        label: &str,
        goal: f64,
        mut measure: impl FnMut() -> Result<Timing>,
    ) -> Result<()> {
        measure()?;
        let turns = (0..self.runs).map(|_| Ok((measure()?, self.peer.edit_and_run()?)));
        let (ours, peers) = turns.collect::<Result<(Vec<_>, Vec<_>)>>()?;
        print_row(label, &ours, median(peers), goal);
        Ok(())
    }

    fn edit_and_check(&self, exercise: &Exercise, source: &str) -> Result<Timing> {
        self.scratch.edit(exercise, source)?;
        time(self.scratch.xtask(&["check", &exercise.name]), status(source))
    }

    fn solve(&self, exercise: &Exercise) -> Result<Timing> {
        self.edit_and_check(exercise, &exercise.read(REFERENCE)?)
    }

    /// The first verdict in the scratch copy, which builds the command and the judges.
    pub fn start(&self, is_timed: bool) -> Result<()> {
        let ours = self.solve(self.peer.exercise)?;
        if is_timed {
            print_row("fresh clone / installing rustlings", &[ours], self.peer.install()?, 0.5);
        }
        Ok(())
    }

    pub fn known_solutions(&self, exercise: &Exercise) -> Result<()> {
        for known in known_solutions(exercise)? {
            let goal = match &*known.verdict {
                "slow" => 2.0,
                "timeout" | "memory" | "stack_overflow" => 5.0,
                _ => 0.5,
            };
            let name = known.file.trim_start_matches("known/").trim_end_matches(".rs");
            let label = format!("{} {}: {name}", exercise.name, known.verdict);
            self.row(&label, goal, || self.edit_and_check(exercise, &known.source))?;
        }
        Ok(())
    }

    /// One edit each to a sample of the right solutions, and of the wrong ones.
    pub fn medians(&self, exercise: &Exercise) -> Result<()> {
        let known = known_solutions(exercise)?;
        let mut peers = vec![self.peer.edit_and_run()?];
        for (label, verdicts) in [("right", &["pass"][..]), ("wrong", &["wrong", "panic"])] {
            let all: Vec<_> = known.iter().filter(|it| verdicts.contains(&&*it.verdict)).collect();
            let taken = all.len().min(SAMPLE);
            let timings = (0..taken).map(|place| {
                let source = &all[place * all.len() / taken].source;
                self.edit_and_check(exercise, source)?;
                self.edit_and_check(exercise, source)
            });
            let timings = timings.collect::<Result<Vec<_>>>()?;
            peers.push(self.peer.edit_and_run()?);
            print_row(&format!("{}: {label}", exercise.name), &timings, median(peers.clone()), 0.5);
        }
        Ok(())
    }

    pub fn goals(&self) -> Result<()> {
        self.solve_the_course()?;
        for exercise in &self.scratch.workspace.exercises {
            let Ok(rows) = exercise.read("bench/goals.json") else { continue };
            for row in serde_json::from_str::<Vec<Row>>(&rows)? {
                self.goal(exercise, &row)?;
            }
        }
        let references = ["bench", "--quiet", "--package", "kata-peers"];
        let ended = shell_command("cargo", &references, &self.scratch.workspace.root).status()?;
        ensure!(ended.success(), "the references' benchmark failed");
        Ok(())
    }

    fn solve_the_course(&self) -> Result<()> {
        let (mut firsts, mut peak) = (Vec::new(), None);
        for exercise in &self.scratch.workspace.exercises {
            firsts.push(self.solve(exercise)?);
            let again = self.scratch.xtask(&["check", &exercise.name, "--seed", "1"]);
            peak = peak.max(memory::peak_bytes(again)?);
        }
        let peak = peak.map_or("measured on Linux only".into(), bytes);
        say!("Peak memory while grading a right solution: {peak}, goal 200 MiB");
        let peers = (0..self.runs).map(|_| self.peer.edit_and_run());
        let yardstick = median(peers.collect::<Result<Vec<_>>>()?);
        firsts.sort_by(|a, b| b.answer.total_cmp(&a.answer));
        print_row("the first check of an exercise: median", &firsts, yardstick, 2.0);
        print_row("the first check of an exercise: worst", &firsts[..1], yardstick, 2.0);
        Ok(())
    }

    fn goal(&self, exercise: &Exercise, row: &Row) -> Result<()> {
        let source = row.edit.as_ref().map(|file| exercise.read(file)).transpose()?;
        if let Some(input) = row.input {
            fs::write(self.scratch.workspace.root.join("input.txt"), input.text())?;
        }
        match (row.command.split(' ').next(), &source) {
            (Some("watch"), Some(source)) => self.watch(exercise, row, source)?,
            _ => self.row(&row.what, row.goal, || {
                source.iter().try_for_each(|source| self.scratch.edit(exercise, source))?;
                let words = row.command.replace("{n}", &self.scratch.fresh_number().to_string());
                let command = self.scratch.xtask(&words.split(' ').collect::<Vec<_>>());
                time(command, source.as_deref().map_or(0, status))
            })?,
        }
        self.solve(exercise).map(drop)
    }

    fn watch(&self, exercise: &Exercise, row: &Row, source: &str) -> Result<()> {
        self.scratch.edit(exercise, source)?;
        let mut command = self.scratch.xtask(&["watch", &exercise.name]);
        let mut watch = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let mut lines = BufReader::new(watch.stdout.take().context("watch has no output")?).lines();
        let mut await_verdict = || {
            let mut lines = lines.by_ref().map_while(Result::ok);
            let verdict = lines.find(|line| line.contains("(your solution): "));
            ensure!(verdict.is_some_and(|line| line.contains("): pass")), "watch did not pass it");
            Ok(())
        };
        let timed = await_verdict().and_then(|()| {
            self.row(&row.what, row.goal, || {
                // Long enough for `watch` to be idle again.
                thread::sleep(Duration::from_millis(100));
                let start = Instant::now();
                self.scratch.edit(exercise, source)?;
                await_verdict()?;
                let answer = start.elapsed().as_secs_f64();
                Ok(Timing { answer, exit: answer })
            })
        });
        watch.kill()?;
        watch.wait()?;
        timed
    }
}

/// The exit status that a reference or a known solution gets.
fn status(source: &str) -> i32 {
    i32::from(source.starts_with("// expect:") && !source.starts_with("// expect: pass"))
}
