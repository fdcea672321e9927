use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::{Arg, ArgMatches, Command, value_parser};
use kata_report::words::count;

use crate::own_inputs;
use crate::render::practice;
use crate::store::{self, Attempts, ProgressFile, Store, Work};
use crate::workspace::{Exercise, Workspace};

pub fn command() -> Command {
    let folder = Arg::new("folder").value_name("FOLDER").value_parser(value_parser!(PathBuf));
    Command::new("import")
        .about("Bring your progress from another clone or machine")
        .arg(folder.required(true).help("The other clone, or a copy of its .kata folder"))
        .after_help(
            "Adds its attempts, saved cases, times and due dates to those here, and puts its\n\
             solutions in the place of stubs. Nothing here is lost, and FOLDER is only read.",
        )
}

pub fn run(workspace: &Workspace, arguments: &ArgMatches) -> Result<bool> {
    let folder = arguments.get_one::<PathBuf>("folder").context("no folder was named")?;
    let is_store =
        |dir: &PathBuf| ["progress.json", "attempts"].iter().any(|it| dir.join(it).exists());
    let Some(from) = [folder.join(".kata"), folder.clone()].into_iter().find(is_store) else {
        bail!("{} holds no progress: name another clone, or its .kata folder", folder.display());
    };
    let is_own = fs::canonicalize(&from).ok() == fs::canonicalize(workspace.kata_dir()).ok();
    ensure!(!is_own, "{} is this clone's own progress", folder.display());
    let progress = ProgressFile::new(from.clone()).peek().with_context(|| {
        format!("{} is damaged, or from a newer version", from.join("progress.json").display())
    })?;

    let (store, mut placed, mut set_beside) = (Store::new(workspace), 0, Vec::new());
    for exercise in &workspace.exercises {
        let (own, theirs) = (store.attempts(exercise), Attempts::new(&from, &exercise.name));
        own.import(&theirs)?;
        for (_, text) in store::case_files(&from, exercise) {
            own_inputs::save_case(workspace, exercise, String::from_utf8_lossy(&text).trim_end())?;
        }
        let there =
            Exercise { dir: folder.join("problems").join(&exercise.name), ..exercise.clone() };
        let work = match theirs.last_in_place(progress.of(exercise).round.solved)? {
            _ if there.solution_path().exists() => Work::read(&there)?,
            Some(attempt) => attempt.read()?,
            None => continue,
        };
        let in_place = Work::read(exercise)?;
        if work.is_begun(exercise) && !in_place.is_begun(exercise) {
            store.replace(exercise, &work)?;
            placed += 1;
        } else if work.is_begun(exercise) && work != in_place {
            own.keep_replaced(&work, None)?;
            set_beside.push(&*exercise.name);
        }
    }
    store.file.update(&|own| own.merge(&progress));
    say!("Progress was imported, and {} put in place.", count(placed, "solution"));
    if !set_beside.is_empty() {
        let names = set_beside.join(", ");
        let text = format!("Your code here was left in {names}. `restore` brings in the other.");
        say!("{}", practice::paragraph(&text));
    }
    say!("{}", practice::next_steps(&[("See where you are", "list".into())]));
    Ok(true)
}
