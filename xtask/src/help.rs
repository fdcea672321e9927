//! The front page of the help, and each command's examples.

use clap::Command;
use console::style;

use crate::console_io::program;
use crate::render::{self, table};

const FOR_AUTHORS: [&str; 3] = ["new", "verify", "bench"];

/// What follows the program's name, and what it does. `@` stands for an exercise.
const EXAMPLES: &[(&str, &str)] = &[
    ("watch", "start at the first unsolved exercise"),
    ("watch @", "start at this one"),
    ("show @", "the whole lesson"),
    ("show @ --task", "try it cold"),
    ("check", "grade everything"),
    ("check @ --seed 7", "one exercise, on other random cases"),
    ("hint @", "again for each further hint"),
    ("compare @", "once yours passes"),
    ("compare @ --reveal", "give up and read the reference"),
    ("run @", "the input that last broke it"),
    ("run @ input.txt --save", "your own input, kept as a case"),
    ("trace @", "step through your code"),
    ("trace @ --html trace.html", "write the steps as a page"),
    ("drill", "whatever is due"),
    ("drill @", "this one, now"),
    ("mock", "start one, or go on with it"),
    ("mock --minutes 45", "a longer one"),
    ("reset @", "write it again"),
    ("reset --all", "start the course again"),
    ("history @", "what `restore` can bring back"),
    ("restore @", "undo a reset"),
    ("restore @ 2", "attempt 2 of `history`"),
    ("import ../old-clone", "after a move to a fork"),
    ("verify @", "prove one exercise"),
];

const FIRST_STEPS: [(&str, &str); 3] = [
    ("show @", "read the first lesson"),
    ("watch", "then edit its src/solution.rs, and save"),
    ("mock", "sit an interview on a problem you have not seen"),
];

fn examples<'a>(examples: impl Iterator<Item = &'a (&'a str, &'a str)>, exercise: &str) -> String {
    let row = |(rest, purpose): &(&str, &str)| {
        vec![render::command(&rest.replace('@', exercise)), purpose.to_string()]
    };
    table(&examples.map(row).collect::<Vec<_>>(), usize::MAX).join("\n")
}

/// `command`, with its examples at the end of its help.
pub fn with_examples(command: Command, exercise: &str) -> Command {
    let own =
        EXAMPLES.iter().filter(|(rest, _)| rest.split(' ').next() == Some(command.get_name()));
    let examples = examples(own, exercise);
    if examples.is_empty() {
        return command;
    }
    let details = command.get_after_help().map(|text| format!("{text}\n\n")).unwrap_or_default();
    command.after_help(format!("{details}Examples:\n{examples}"))
}

pub fn front_page(commands: &[Command], exercise: &str) -> String {
    let (authors, learners): (Vec<_>, Vec<_>) =
        commands.iter().partition(|command| FOR_AUTHORS.contains(&command.get_name()));
    let row = |command: &&Command| {
        vec![usage(command), command.get_about().map(ToString::to_string).unwrap_or_default()]
    };
    let for_learners = table(&learners.iter().map(row).collect::<Vec<_>>(), usize::MAX);
    let for_authors: Vec<_> = authors.into_iter().map(usage).collect();
    let part = |title: &str, body: String| format!("{}\n{body}", style(title).bold());
    [
        part("Practise graph traversal for interviews", examples(FIRST_STEPS.iter(), exercise)),
        part(
            &format!("Commands ({} COMMAND --help says more)", program()),
            for_learners.join("\n"),
        ),
        format!("{} {}", style("For authors:").bold(), for_authors.join("  ")),
    ]
    .join("\n\n")
}

/// The name and the positional arguments, as in `restore NAME [N]`.
fn usage(command: &Command) -> String {
    let mut usage = style(command.get_name()).cyan().to_string();
    for argument in command.get_positionals() {
        let name = argument.get_value_names().and_then(<[_]>::first).map_or("", |name| name);
        let dots =
            if argument.get_num_args().is_some_and(|it| it.max_values() > 1) { "…" } else { "" };
        let is_required = argument.is_required_set();
        usage += &if is_required { format!(" {name}{dots}") } else { format!(" [{name}{dots}]") };
    }
    usage
}
