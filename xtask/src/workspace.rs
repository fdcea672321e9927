//! The checkout, and the exercises in it.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use serde::Deserialize;

#[derive(Clone)]
pub struct Workspace {
    pub root: PathBuf,
    /// In the order of the course.
    pub exercises: Vec<Exercise>,
    /// Those whose `exercise.json` cannot be read: the name, and the cause.
    unreadable: Vec<(String, String)>,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    pub name: String,
    pub dir: PathBuf,
    pub about: About,
    /// A mock problem that is not to be mentioned yet. It can still be named.
    pub is_hidden: bool,
    /// Its mock interview has begun, and is not over.
    pub is_in_a_mock: bool,
}

/// An exercise's `exercise.json`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct About {
    pub title: String,
    pub track: String,
    pub order: u32,
    /// The time in which a fluent candidate writes it.
    pub minutes: u32,
    pub builds_on: Vec<String>,
    pub leetcode: Option<u32>,
}

/// A text file, as any editor saves it.
pub fn read_text(path: &Path) -> Result<String> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

/// Whether two files say the same, whatever their line ends.
pub fn same_text(left: &[u8], right: &[u8]) -> bool {
    let (left, right) = (String::from_utf8_lossy(left), String::from_utf8_lossy(right));
    left.trim_start_matches('\u{feff}')
        .trim_end()
        .lines()
        .eq(right.trim_start_matches('\u{feff}').trim_end().lines())
}

impl Workspace {
    /// The workspace that the current folder is in.
    pub fn find() -> Result<Self> {
        let here = env::current_dir().context("cannot tell the current folder")?;
        match here.ancestors().find(|dir| {
            dir.join("problems").is_dir() && dir.join("crates/judge/Cargo.toml").is_file()
        }) {
            Some(root) => Self::open(root),
            None => bail!(
                "{} is not inside a kata workspace; change to the folder that you cloned",
                here.display()
            ),
        }
    }

    pub fn open(root: &Path) -> Result<Self> {
        let (mut exercises, mut unreadable) = (Vec::new(), Vec::new());
        for entry in fs::read_dir(root.join("problems"))? {
            let entry = entry?;
            let (name, dir) = (entry.file_name().display().to_string(), entry.path());
            let file = dir.join("exercise.json");
            if file.is_file() {
                match read_text(&file).and_then(|text| Ok(serde_json::from_str(&text)?)) {
                    Ok(about) => exercises.push(Exercise {
                        name,
                        dir,
                        about,
                        is_hidden: false,
                        is_in_a_mock: false,
                    }),
                    Err(error) => {
                        let cause = format!("problems/{name}/exercise.json is damaged: {error:#}");
                        unreadable.push((name, cause));
                    }
                }
            }
        }
        exercises.sort_by(|a, b| (a.about.order, &a.name).cmp(&(b.about.order, &b.name)));
        Ok(Self { root: root.into(), exercises, unreadable })
    }

    /// Why an exercise is left out of the course, for each that is.
    pub fn faults(&self) -> Vec<String> {
        self.unreadable.iter().map(|(_, cause)| cause.clone()).collect()
    }

    /// The exercises that the learner may be told of.
    pub fn shown(&self) -> impl DoubleEndedIterator<Item = &Exercise> {
        self.exercises.iter().filter(|exercise| !exercise.is_hidden)
    }

    /// A learner's progress and saved work.
    pub fn kata_dir(&self) -> PathBuf {
        self.root.join(".kata")
    }

    /// Finds an exercise by its name, its LeetCode number, or a path in its folder.
    pub fn exercise(&self, given: &str) -> Result<&Exercise> {
        let name = given.trim().to_lowercase().replace('-', "_");
        if let Some((_, cause)) = self.unreadable.iter().find(|(damaged, _)| *damaged == name) {
            bail!("{cause}");
        }
        let number = name.trim_start_matches('#').parse().ok();
        let is_called = |exercise: &Exercise, name: &str| exercise.name == name;
        let path = fs::canonicalize(given).ok();
        let holds_path = |exercise: &&Exercise| {
            let inside = |dir: PathBuf| path.as_ref().is_some_and(|path| path.starts_with(dir));
            let parts: Vec<_> = name.split(['/', '\\']).collect();
            fs::canonicalize(&exercise.dir).is_ok_and(inside)
                || parts
                    .windows(2)
                    .any(|pair| pair[0] == "problems" && is_called(exercise, pair[1]))
        };
        let all = || self.exercises.iter();
        let by_name = all().find(|exercise| {
            is_called(exercise, name.trim_end_matches('/'))
                || (number.is_some() && exercise.about.leetcode == number)
        });
        if let Some(exercise) = by_name.or_else(|| all().find(holds_path)) {
            return Ok(exercise);
        }
        let likeness = |exercise: &&Exercise| {
            let title = exercise.about.title.to_lowercase().replace(['-', ' '], "_");
            let name = name.replace(' ', "_").replace('*', "_star");
            let contained =
                name.len() > 2 && exercise.name.contains(&name) || name.contains(&exercise.name);
            let near = |other: &str| strsim::normalized_damerau_levenshtein(&name, other);
            near(&exercise.name).max(near(&title)).max(if contained { 0.6 } else { 0.0 })
        };
        match self
            .shown()
            .rev()
            .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
            .filter(|nearest| likeness(nearest) >= 0.5)
        {
            Some(nearest) => {
                bail!("there is no exercise `{given}`; did you mean `{}`?", nearest.name)
            }
            None => bail!(
                "there is no exercise `{given}`; the exercises are {}",
                self.shown().map(|exercise| &*exercise.name).collect::<Vec<_>>().join(", ")
            ),
        }
    }
}

impl Exercise {
    pub fn is_mock(&self) -> bool {
        self.about.track == "Mock interviews"
    }

    /// Whether the course is unfinished without it.
    pub fn is_required(&self) -> bool {
        !self.is_mock() && self.about.track != "Optional"
    }

    pub fn solution_path(&self) -> PathBuf {
        self.dir.join("src").join("solution.rs")
    }

    pub fn target_seconds(&self) -> u64 {
        u64::from(self.about.minutes) * 60
    }

    pub fn skeleton_path(&self) -> PathBuf {
        self.dir.join("skeleton.rs")
    }

    /// A file of the exercise, as messages name it.
    pub fn shown_path(&self, file: &str) -> String {
        format!("problems/{}/{file}", self.name)
    }

    pub fn read(&self, file: &str) -> Result<String> {
        read_text(&self.dir.join(file))
    }

    pub fn is_stub(&self, solution: &[u8]) -> bool {
        fs::read(self.skeleton_path()).is_ok_and(|skeleton| same_text(solution, &skeleton))
    }
}
