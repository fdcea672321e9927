//! A timed interview on a problem that the learner has not seen.

mod debrief;
mod pages;
mod sitting;

use std::cmp::Reverse;

use anyhow::{Context, Result, bail, ensure};
use clap::{Arg, ArgMatches, Command, value_parser};
use twox_hash::XxHash64;

use crate::cli;
use crate::console_io::program;
use crate::course::{Course, Entry};
use crate::grading::{Code, Snapshot};
use crate::interview::Interview;
use crate::readiness::Pattern;
use crate::store::mock::Mock;
use crate::store::{self, Clock, Store};
use crate::workspace::{Exercise, Workspace};

pub fn command() -> Command {
    let minutes = Arg::new("minutes").long("minutes").value_name("N").default_value("35");
    Command::new("mock")
        .about("Sit a timed interview on an unseen problem")
        .args([
            cli::name_arg().required(false).help("This mock problem, seen or not"),
            minutes
                .value_parser(value_parser!(u64).range(1..=600))
                .help("How long a new one lasts"),
            cli::flag("debrief", "Show the debrief of your last mock again"),
        ])
        .after_help(
            "Ask what the task leaves open, write the code, and submit it once you believe\n\
             in it. A save runs only the examples and your saved cases. Leaving pauses the\n\
             clock; `mock` then resumes it.\n\n\
             Keys:\n  \
             a  ask a question   s  submit    h  a hint, for 3 minutes\n  \
             t  the task         g  give up   q  pause and leave\n\n\
             Without a terminal it reads words from standard input: ask, a number, submit,\n\
             hint, task, next, give-up and pause. At their end the clock runs on.",
        )
}

pub fn run(workspace: &Workspace, arguments: &ArgMatches) -> Result<bool> {
    let store = Store::new(workspace);
    let (course, named) = (Course::load(&store), cli::named(workspace, arguments)?.pop());
    let is_named = |entry: &Entry| named.is_none_or(|named| named.name == entry.exercise.name);
    if let Some(Exercise { name, .. }) = named.filter(|named| !named.is_mock()) {
        bail!("{name} is no mock problem. To time it: `{} drill {name}`", program());
    }
    let exercise = if arguments.get_flag("debrief") {
        let sat = course.shown().filter(|entry| is_named(entry));
        let sat = sat.filter_map(|it| Some((it.record.mocks.last()?.started_at, it.exercise)));
        sat.max_by_key(|sat| sat.0).context("there is no finished mock to debrief")?.1
    } else if let Some(open) = course.in_a_mock() {
        ensure!(is_named(open), "another mock is under way. Finish it first: `{} mock`", program());
        open.exercise
    } else {
        let exercise = named.or_else(|| choose(&course)).context("there is no mock problem")?;
        begin(
            &store,
            &course,
            exercise,
            arguments.get_one("minutes").copied().unwrap_or_default(),
        )?;
        exercise
    };
    let interview = Interview::read(exercise)?;
    let mut mock =
        store.progress().of(exercise).mocks.pop().context("the mock was not recorded")?;
    if !mock.is_over {
        mock = sitting::sit(&store, exercise, &interview, mock)?;
    }
    match mock.is_over {
        true => say!("{}", debrief::text(&course, exercise, &interview, &mock)),
        false => say!("{}", pages::left(&mock)),
    }
    Ok(true)
}

/// An unseen problem of the weakest pattern. Once all are seen, the one least recently sat.
fn choose<'a>(course: &Course<'a>) -> Option<&'a Exercise> {
    let (patterns, now) = (Pattern::all(course), store::now());
    let pattern_of = |exercise| Interview::read(exercise).ok().map(|interview| interview.pattern);
    let last_sat = |entry: &Entry| entry.record.mocks.last().map(|mock| mock.started_at);
    let previous =
        course.0.iter().filter(|it| last_sat(it).is_some()).max_by_key(|it| last_sat(it));
    let previous = previous.and_then(|entry| pattern_of(entry.exercise));
    let rank = |entry: &&Entry<'a>| {
        let pattern = pattern_of(entry.exercise);
        // The last debrief named its pattern, so the same again would be no test.
        let is_repeat = pattern == previous;
        let pattern = patterns.iter().find(|it| Some(it.name) == pattern.as_deref());
        // Chance breaks ties, so that the order of the problems tells nothing.
        let chance = XxHash64::oneshot(now, entry.exercise.name.as_bytes());
        (
            entry.record.is_met(),
            last_sat(entry),
            is_repeat,
            Reverse(pattern.and_then(Pattern::weakness)),
            chance,
        )
    };
    course.0.iter().filter(|entry| entry.exercise.is_mock()).min_by_key(rank).map(|it| it.exercise)
}

fn begin(store: &Store, course: &Course, exercise: &Exercise, minutes: u64) -> Result<()> {
    // Nothing is put away for a mock that cannot be sat.
    Interview::read(exercise)?;
    let seen_before = store.progress().of(exercise).is_met();
    store.start_over(exercise)?;
    // It is by their starts that mocks are ordered and told apart.
    let earlier = course.0.iter().flat_map(|entry| &entry.record.mocks);
    let mock = Mock {
        started_at: earlier.map(|mock| mock.started_at + 1).fold(store::now(), u64::max),
        limit_seconds: minutes * 60,
        clock: Clock { code: Snapshot::take(exercise, Code::Solution)?.key, ..Clock::default() },
        seen_before,
        ..Mock::default()
    };
    store.edit(exercise, &|record| record.mocks.push(mock.clone()));
    Ok(())
}
