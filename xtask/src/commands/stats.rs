use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::Result;
use clap::{ArgMatches, Command};
use console::{style, truncate_str};
use kata_report::words::{count, inert};

use crate::console_io::width;
use crate::course::{Course, Entry};
use crate::readiness::Pattern;
use crate::render::{heading, practice, table, times};
use crate::store::{self, Store};
use crate::workspace::Workspace;

const MOST_MISTAKES: usize = 5;

pub fn command() -> Command {
    Command::new("stats").about("See how ready you are, pattern by pattern").after_help(
        "In time counts the exercises whose best clean drill met the target time.\n\
         A clean drill or mock has no help, no failed verdict and a cost on target.",
    )
}

pub fn run(workspace: &Workspace, _: &ArgMatches) -> Result<bool> {
    let store = Store::new(workspace);
    let course = Course::load(&store);
    let titles = ["Pattern", "Solved", "In time", "Best / target", "Mocks"];
    let patterns = Pattern::all(&course);
    say!("{}", titled(&titles, patterns.iter().map(row)));
    say!("  {}\n", style("Times are of clean drills: no help, no failure, cost on target.").dim());
    say!("{}\n", mistakes(&course));
    say!("{}", practice::next_steps(course.next_steps().get(..1).unwrap_or_default()));
    Ok(true)
}

fn titled(titles: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let lines = table(&[heading(titles)].into_iter().chain(rows).collect::<Vec<_>>(), usize::MAX);
    lines.iter().map(|line| truncate_str(line, width(), "…")).collect::<Vec<_>>().join("\n")
}

fn row(pattern: &Pattern) -> Vec<String> {
    let (timed, all) = (pattern.best_times(), pattern.entries.len());
    let of_all = |part: usize| match part == all {
        true => style(format!("{part} of {all}")).green().to_string(),
        false => format!("{part} of {all}"),
    };
    let (best, target) = timed.iter().fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
    let (mocks, clean) = (&pattern.mocks, pattern.mocks.iter().filter(|it| it.is_clean()).count());
    let passed = mocks.iter().filter(|mock| mock.passed()).count();
    vec![
        pattern.name.into(),
        of_all(pattern.solved()),
        of_all(pattern.in_time()),
        match timed.len() {
            0 => "-".into(),
            _ => format!("{} / {}", times::clock(best), times::clock(target)),
        },
        match (mocks.len(), passed) {
            (0, _) => "-".into(),
            (sat, 0) => format!("0/{sat} pass"),
            (sat, _) => format!("{passed}/{sat} pass, {clean} clean"),
        },
    ]
}

fn mistakes(course: &Course) -> String {
    let mut last: BTreeMap<&str, (u64, &str)> = BTreeMap::new();
    for Entry { exercise, record, .. } in course.shown() {
        for (id, tally) in &record.mistakes {
            let latest = last.entry(id).or_default();
            *latest = (*latest).max((tally.last_at, &exercise.name));
        }
    }
    if last.is_empty() {
        return "  No mistake has been named in your code so far.".into();
    }
    let mut made: Vec<_> = last.into_iter().collect();
    made.sort_by_key(|(id, (last_at, _))| Reverse((course.times_made(id), *last_at)));
    let row = |(id, (last_at, name)): (&str, (u64, &str))| {
        let last = format!("{}, in {name}", times::ago(last_at, store::now()));
        vec![inert(id), count(course.times_made(id), "time"), last]
    };
    titled(
        &["Your commonest mistakes", "Made", "Last"],
        made.into_iter().take(MOST_MISTAKES).map(row),
    )
}
