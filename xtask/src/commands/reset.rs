use anyhow::{Context, Result};
use clap::{ArgMatches, Command};
use console::style;

use crate::console_io::program;
use crate::render::practice;
use crate::store::Store;
use crate::workspace::Workspace;
use crate::{cli, grading};

pub fn command() -> Command {
    Command::new("reset")
        .about("Put the stub back and keep your attempt (or --all)")
        .override_usage(format!("{0} reset <NAME>...\n       {0} reset --all", program()))
        .arg(cli::names_arg().required_unless_present("all"))
        .arg(cli::flag("all", "Reset every exercise").conflicts_with("name"))
        .after_help(
            "Your solution is first copied to .kata/attempts/, and is left as it is if that\n\
             fails. Hints start from the first again. Best times and due dates stay.",
        )
}

pub fn run(workspace: &Workspace, arguments: &ArgMatches) -> Result<bool> {
    let store = Store::new(workspace);
    let mut any_kept = false;
    for exercise in cli::named_or_all(workspace, arguments)? {
        let name = style(&exercise.name).bold();
        for (file, right) in grading::repairs(exercise) {
            let shown = file.strip_prefix(&workspace.root).unwrap_or(&file).display();
            let kept = store.repair(exercise, &file, &right);
            let kept = kept.with_context(|| format!("{shown} was left as it is"))?;
            say!("{shown} was repaired.");
            kept.inspect(|copy| say!("  What it held is in {copy}"));
        }
        match store.start_over(exercise)? {
            Some(attempt) => {
                any_kept = true;
                say!("{name} is the stub again. Your code is kept as attempt {}.", attempt.number);
                let step = ("Get it back", practice::restore_command(exercise, &attempt));
                say!("{}", practice::next_steps(&[step]));
            }
            None if arguments.get_flag("all") => {}
            None => say!("{name} is the stub. There was no code of yours to keep."),
        }
    }
    if arguments.get_flag("all") && !any_kept {
        say!("Every exercise is its stub. There was no code of yours to keep.");
    }
    Ok(true)
}
