//! What is timed. An exercise takes part through the files in its `bench/` folder.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use kata_report::words::bytes;
use serde::Deserialize;

use super::memory;
use super::peer::Peer;
use super::scratch::{Scratch, shell_command};
use crate::commands::verify::known::known_solutions;
use crate::workspace::Exercise;

/// An exercise's `bench/goals.json`. Goals are in R.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Goals {
    /// What the row is called, the known solution that is edited, and the goal.
    edits: Vec<(String, String, f64)>,
    /// What the row is called, the side of a maze for `run` and `trace`, and the goal.
    mazes: Vec<(String, usize, f64)>,
}

pub struct Bench<'a> {
    pub scratch: &'a Scratch,
    pub peer: &'a Peer<'a>,
    pub runs: usize,
}

fn median(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64()
}

fn print_row(label: &str, seconds: f64, yardstick: f64, unit: &str, goal: f64) {
    let ratio = seconds / yardstick;
    let result = if ratio <= goal { "met" } else { "missed" };
    say!(
        "{label:<52} {:>6.0} ms / {:>5.0} ms = {ratio:>4.2}{unit}  goal {goal:<4} {result}",
        seconds * 1e3,
        yardstick * 1e3
    );
}

impl Bench<'_> {
    /// The first timing is dropped: it pays for the change from the row before.
    fn row(
        &self,
        label: &str,
        goal: f64,
        mut measure: impl FnMut() -> Result<Duration>,
    ) -> Result<()> {
        measure()?;
        let turns = (0..self.runs).map(|_| Ok((measure()?, self.peer.edit_and_run()?)));
        let (ours, peers) = turns.collect::<Result<(Vec<_>, Vec<_>)>>()?;
        print_row(label, median(ours), median(peers), " R", goal);
        Ok(())
    }

    fn edit_row(&self, label: &str, goal: f64, exercise: &Exercise, source: &str) -> Result<()> {
        let status = i32::from(!source.starts_with("// expect: pass"));
        self.row(label, goal, || {
            self.scratch.edit(exercise, source)?;
            self.scratch.xtask(&["check", &exercise.name], status)
        })
    }

    pub fn cold_start(&self) -> Result<()> {
        let exercise = self.peer.exercise;
        self.scratch.edit(exercise, &exercise.read("src/reference.rs")?)?;
        let ours = self.scratch.xtask(&["check", &exercise.name], 0)?;
        print_row(
            "fresh clone to a verdict / installing rustlings",
            ours.as_secs_f64(),
            self.peer.install()?.as_secs_f64(),
            "  ",
            0.5,
        );
        Ok(())
    }

    pub fn known_solutions(&self, exercise: &Exercise) -> Result<()> {
        for known in known_solutions(exercise)? {
            let verdict = known.verdict.as_str();
            let goal = match verdict {
                "slow" => 2.0,
                "timeout" | "memory" | "stack_overflow" => 5.0,
                _ => 0.5,
            };
            let name = known.file.trim_start_matches("known/").trim_end_matches(".rs");
            self.edit_row(
                &format!("{} {verdict}: {name}", exercise.name),
                goal,
                exercise,
                &known.source,
            )?;
        }
        Ok(())
    }

    pub fn goals(&self) -> Result<()> {
        let exercises = &self.scratch.workspace.exercises;
        let mut peak = None;
        for exercise in
            exercises.iter().filter(|exercise| exercise.dir.join("bench/goals.json").is_file())
        {
            let goals: Goals = serde_json::from_str(&exercise.read("bench/goals.json")?)?;
            for (label, file, goal) in goals.edits {
                self.edit_row(&label, goal, exercise, &exercise.read(&format!("known/{file}"))?)?;
            }
            for (label, side, goal) in goals.mazes {
                self.maze_rows(exercise, &label, side, goal)?;
            }
        }
        self.watch_row()?;
        self.row("check --reference of all, built, not yet graded", 4.0, || {
            self.scratch.xtask(
                &["check", "--reference", "--seed", &self.scratch.fresh_number().to_string()],
                0,
            )
        })?;

        for exercise in exercises {
            self.scratch.edit(exercise, &exercise.read("src/reference.rs")?)?;
            self.scratch.xtask(&["check", &exercise.name], 0)?;
            peak = peak.max(memory::peak_bytes(self.scratch.xtask_command(&[
                "check",
                &exercise.name,
                "--seed",
                "1",
            ]))?);
        }
        let name = &self.peer.exercise.name;
        for arguments in [&["check"][..], &["list"], &["show", name], &["hint", name]] {
            let label = if arguments == ["check"] {
                "check of all, solved, with nothing changed"
            } else {
                arguments[0]
            };
            self.row(label, 0.25, || self.scratch.xtask(arguments, 0))?;
        }
        say!(
            "\nPeak memory while grading a right solution: {}, goal 200 MiB\n",
            peak.map_or("measured on Linux only".into(), bytes)
        );

        let mut references = shell_command(
            "cargo",
            &["bench", "--quiet", "--package", "kata-peers"],
            &self.scratch.workspace.root,
        );
        ensure!(references.status()?.success(), "the references' benchmark failed");
        Ok(())
    }

    fn maze_rows(&self, exercise: &Exercise, label: &str, side: usize, goal: f64) -> Result<()> {
        self.scratch.edit(exercise, &exercise.read("src/reference.rs")?)?;
        fs::write(self.scratch.workspace.root.join("maze.txt"), winding_maze(side))?;
        self.row(&format!("run on {label}"), goal, || {
            self.scratch.xtask(&["run", &exercise.name, "maze.txt"], 0)
        })?;
        let trace = ["trace", &exercise.name, "maze.txt", "--html", "maze.html"];
        self.row(&format!("trace --html on {label}"), goal, || self.scratch.xtask(&trace, 0))
    }

    fn watch_row(&self) -> Result<()> {
        let exercise = self.peer.exercise;
        let goals: Goals = serde_json::from_str(&exercise.read("bench/goals.json")?)?;
        let source = exercise.read(&format!(
            "known/{}",
            goals.edits.first().context("the first edit is what `watch` times")?.1
        ))?;
        self.scratch.edit(exercise, &source)?;
        let mut watch = self
            .scratch
            .xtask_command(&["watch", &exercise.name])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let mut lines = BufReader::new(watch.stdout.take().context("watch has no output")?).lines();
        let mut await_verdict = || {
            let verdict = lines
                .by_ref()
                .map_while(Result::ok)
                .find(|line| line.contains("(your solution): "));
            ensure!(
                verdict.is_some_and(|line| line.contains("): pass")),
                "watch did not pass a right solution"
            );
            Ok(())
        };
        let timed = await_verdict().and_then(|()| {
            self.row("watch: save to verdict", 0.4, || {
                // Long enough for `watch` to be idle again.
                thread::sleep(Duration::from_millis(100));
                let start = Instant::now();
                self.scratch.edit(exercise, &source)?;
                await_verdict().map(|()| start.elapsed())
            })
        });
        watch.kill()?;
        watch.wait()?;
        timed
    }
}

/// Corridors 31 cells wide that wind through the whole square, so that a search sees all of it.
fn winding_maze(side: usize) -> String {
    let cell = |x: usize, y: usize| {
        let in_gap = if y % 64 == 31 { x + 31 >= side } else { x < 31 };
        match (x, y) {
            (0, 0) => 'S',
            _ if x + 1 == side && y + 1 == side => 'E',
            _ if y % 32 == 31 && y + 1 < side && !in_gap => '#',
            _ => '.',
        }
    };
    (0..side).flat_map(|y| (0..side).map(move |x| cell(x, y)).chain(['\n'])).collect()
}
