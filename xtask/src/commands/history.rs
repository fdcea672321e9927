use anyhow::Result;
use clap::{ArgMatches, Command};
use console::style;
use kata_report::words::inert;

use crate::cli;
use crate::render::{heading, practice, table, times};
use crate::store::{self, IN_PROGRESS, Store, Work};
use crate::workspace::Workspace;

pub const WHEN_KEPT: &str = "One is kept whenever a solution is graded, and before `reset`, `restore` or `drill` replaces it.";

pub fn command() -> Command {
    Command::new("history").about("List your saved attempts").arg(cli::name_arg()).after_help(
        "Attempts are plain files in .kata/attempts/NAME/, which any editor or diff tool\n\
         opens. The same code is kept once, and only attempt 0 is ever replaced.",
    )
}

pub fn run(workspace: &Workspace, arguments: &ArgMatches) -> Result<bool> {
    let exercise = cli::exercise(workspace, arguments)?;
    let (name, folder) = (&exercise.name, Store::new(workspace).attempts(exercise));
    let (attempts, current) = (folder.all()?, Work::read(exercise)?);
    let Some(default) = folder.latest(&current)? else {
        say!("{}", practice::paragraph(&format!("{name} has no saved attempt yet. {WHEN_KEPT}")));
        return Ok(true);
    };
    let mut rows = vec![heading(&["N", "Kept", "Verdict", "Lines", "File"])];
    for attempt in &attempts {
        let source = attempt.read().ok();
        let lines =
            source.as_ref().map(|source| String::from_utf8_lossy(&source.solution).lines().count());
        rows.push(vec![
            attempt.number.to_string(),
            attempt.kept_at().map(|moment| times::ago(moment, store::now())).unwrap_or_default(),
            inert(&attempt.label),
            lines.map_or("?".into(), |lines| lines.to_string()),
            inert(&attempt.path.file_name().unwrap_or_default().to_string_lossy()),
            if source.as_ref() == Some(&current) { "← yours now" } else { "" }.into(),
        ]);
    }
    say!("Attempts at {}, in {}", style(name).bold(), folder.shown_dir);
    say!("{}\n", table(&rows, usize::MAX).join("\n"));
    if attempts.iter().any(|attempt| attempt.number == IN_PROGRESS) {
        say!("  Attempt {IN_PROGRESS} is your work in progress: the next graded save replaces it.");
    }
    let by_default = format!("Bring back attempt {}", default.number);
    let mut steps = vec![("Bring one back", format!("restore {name} N"))];
    if !default.holds(&current) {
        steps.push((&by_default, format!("restore {name}")));
    }
    say!("{}", practice::next_steps(&steps));
    Ok(true)
}
