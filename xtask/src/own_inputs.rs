//! Inputs that a learner gives to `run` and `trace`, and those saved under `.kata/cases/`.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::{Arg, ArgMatches};
use kata_judge::reader::MOST_BYTES;
use kata_report::Given;

use crate::workspace::{Exercise, Workspace, read_text};
use crate::{files, kata_dir};

/// An input, and where it came from.
#[derive(Default)]
pub struct OwnInput {
    /// `None` stands for the exercise's first example.
    pub text: Option<String>,
    pub from: Option<String>,
    pub to: Option<String>,
    /// For messages, as in "maze.txt" or "the last counterexample".
    pub origin: String,
    pub wants_json: bool,
}

pub fn args() -> [Arg; 3] {
    [
        Arg::new("input").value_name("INPUT").help("A file, `-` for standard input, an example's name, or the text itself [default: the last counterexample, or else the first example]"),
        Arg::new("from").long("from").value_name("A").help("Where to start: a node, or x,y"),
        Arg::new("to").long("to").value_name("B").help("Where to end: a node, or x,y"),
    ]
}

impl OwnInput {
    /// A text that a judge printed.
    pub fn of(text: &str) -> Self {
        Self { text: Some(text.into()), ..Self::default() }
    }

    pub fn by_default(last_counterexample: Option<String>) -> Self {
        let origin =
            last_counterexample.as_ref().map_or("the first example", |_| "the last counterexample");
        Self { text: last_counterexample, origin: origin.into(), ..Self::default() }
    }

    pub fn given(&self) -> Given {
        let text_bytes = self.text.as_ref().map(String::len);
        Given {
            text_bytes,
            from: self.from.clone(),
            to: self.to.clone(),
            wants_json: self.wants_json,
        }
    }

    pub fn from_args(arguments: &ArgMatches, last_counterexample: Option<String>) -> Result<Self> {
        let get = |name| arguments.get_one::<String>(name).cloned();
        let (text, origin) = match get("input") {
            None => {
                let input = Self::by_default(last_counterexample);
                (input.text, input.origin)
            }
            Some(input) if input == "-" => {
                (Some(read_limited(io::stdin(), "standard input")?), "standard input".into())
            }
            Some(input) if names_a_file(&input) => {
                let file =
                    fs::File::open(&input).with_context(|| format!("cannot open {input}"))?;
                ensure!(file.metadata()?.len() <= MOST_BYTES as u64, too_long(&input));
                (Some(read_limited(file, &input)?), input)
            }
            Some(name)
                if name.chars().all(|letter| letter.is_ascii_lowercase() || letter == '_')
                    && (3..40).contains(&name.len()) =>
            {
                (Some(name.clone()), format!("`{name}`"))
            }
            Some(input) => (Some(input), "your input".into()),
        };
        Ok(Self {
            text,
            from: get("from"),
            to: get("to"),
            origin,
            wants_json: arguments.get_flag("json"),
        })
    }
}

/// A word with an extension is a file even if it is missing, so that the message says so.
fn names_a_file(input: &str) -> bool {
    let path = Path::new(input);
    let has_extension = path.extension().is_some_and(|end| {
        end.len() > 1 && end.to_string_lossy().chars().all(|letter| letter.is_ascii_lowercase())
    });
    // Rows of cells may name a folder: `../..` anywhere, and `grid = SE/..` on Windows, which
    // drops what stands before `..` without looking for it.
    let is_file = path.exists() && !path.is_dir();
    is_file || (has_extension && !input.contains(['[', '{', '=', '\n']))
}

fn too_long(name: &str) -> String {
    format!("{name} is longer than {} MiB, which is the limit", MOST_BYTES >> 20)
}

fn read_limited(source: impl Read, name: &str) -> Result<String> {
    let mut bytes = Vec::new();
    source
        .take(MOST_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {name}"))?;
    ensure!(bytes.len() <= MOST_BYTES, too_long(name));
    match String::from_utf8(bytes) {
        Ok(text) if !text.contains('\0') => Ok(text),
        _ => bail!("{name} is not UTF-8 text; save it as UTF-8"),
    }
}

fn cases_dir(workspace: &Workspace, exercise: &Exercise) -> PathBuf {
    workspace.kata_dir().join("cases").join(&exercise.name)
}

/// Each saved case's file, as messages name it, and its text.
pub fn saved_cases(workspace: &Workspace, exercise: &Exercise) -> Result<Vec<(String, String)>> {
    let entries = fs::read_dir(cases_dir(workspace, exercise)).into_iter().flatten().flatten();
    let mut names: Vec<_> =
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.retain(|name| name.ends_with(".txt") && !name.starts_with('.'));
    names.sort_by_key(|name| (name.len(), name.clone()));
    let read = |name: String| {
        let file = format!(".kata/cases/{}/{name}", exercise.name);
        let text = read_text(&cases_dir(workspace, exercise).join(name));
        text.with_context(|| format!("correct {file}, or delete it")).map(|text| (file, text))
    };
    names.into_iter().map(read).collect()
}

/// Returns the file that holds the case, which may have been saved before.
pub fn save_case(workspace: &Workspace, exercise: &Exercise, text: &str) -> Result<String> {
    if let Some((file, _)) =
        saved_cases(workspace, exercise)?.into_iter().find(|(_, saved)| saved.trim_end() == text)
    {
        return Ok(file);
    }
    let dir = cases_dir(workspace, exercise);
    let _lock = kata_dir::lock(&workspace.kata_dir(), &dir)?;
    let name = files::unused_name(&dir, &|number| format!("{number}.txt"));
    // Whole or not at all: half a case would stop every later check.
    files::write(&dir.join(&name), format!("{text}\n").as_bytes())?;
    Ok(format!(".kata/cases/{}/{name}", exercise.name))
}

#[cfg(test)]
mod tests {
    use super::names_a_file;

    #[test]
    fn rows_that_lead_to_a_folder_are_no_file() {
        for rows in ["../..", "src/..", "grid = SE/.."] {
            assert!(!names_a_file(rows), "{rows}");
        }
        assert!(names_a_file("Cargo.toml") && names_a_file("missing.txt"));
    }
}
