use anyhow::Result;
use clap::{ArgMatches, Command};
use console::{measure_text_width, style};
use kata_report::words::count;

use crate::cli;
use crate::console_io::width;
use crate::course::{Course, Entry};
use crate::render::{json, practice, table, times};
use crate::store::{self, State, Store};
use crate::workspace::Workspace;

const HEADINGS: [&str; 7] = ["", "", "State", "Target", "Best", "Solved", "Due"];
/// Where the table is too wide, these give way in turn: the titles, and then when each was solved.
const SPARE_COLUMNS: [usize; 2] = [1, 5];

pub fn command() -> Command {
    Command::new("list")
        .about("See the course, your progress and what is due")
        .arg(cli::json_flag())
        .after_help(
            "Builds nothing. A verdict is shown only for the very code that got it: after\n\
             an edit the state is `unchecked`. Best is your quickest clean drill.",
        )
}

pub fn run(workspace: &Workspace, arguments: &ArgMatches) -> Result<bool> {
    let store = Store::new(workspace);
    let course = Course::load(&store);
    if arguments.get_flag("json") {
        course.0.iter().for_each(|entry| say!("{}", json::listed(entry)));
        return Ok(true);
    }
    say!("{}\n", course_table(&course.shown().collect::<Vec<_>>()));
    let mut facts = vec![course.tally()];
    let (due, unseen) = (course.due().len(), course.unseen().count());
    let unchecked = course.shown().filter(|entry| entry.state == State::Unchecked).count();
    facts.extend((unchecked > 0).then(|| format!("{unchecked} unchecked")));
    facts.extend((due > 0).then(|| format!("{due} due for a repeat")));
    facts.extend((unseen > 0).then(|| format!("{} unseen", count(unseen, "mock problem"))));
    say!("  {}.\n{}", facts.join("; "), practice::next_steps(&course.next_steps()));
    Ok(true)
}

/// Columns with nothing in them are left out.
fn course_table(course: &[&Entry]) -> String {
    let cells: Vec<_> = course.iter().map(|entry| row(entry, store::now())).collect();
    let lay_out = |spared: usize| {
        let is_shown = |column: &usize| {
            !SPARE_COLUMNS[..spared].contains(column)
                && cells.iter().any(|row| !row[*column].is_empty())
        };
        let columns: Vec<_> = (0..HEADINGS.len()).filter(is_shown).collect();
        let mut rows = Vec::new();
        for (index, entry) in course.iter().enumerate() {
            let track = &entry.exercise.about.track;
            if index == 0 || course[index - 1].exercise.about.track != *track {
                let heading = |&column: &usize| match column {
                    0 => style(track).bold().to_string(),
                    _ if index == 0 => style(HEADINGS[column]).bold().to_string(),
                    _ => String::new(),
                };
                rows.push(columns.iter().map(heading).collect());
            }
            rows.push(columns.iter().map(|&column| cells[index][column].clone()).collect());
        }
        table(&rows, usize::MAX)
    };
    let fits = |lines: &Vec<String>| lines.iter().all(|line| measure_text_width(line) <= width());
    let fitting = (0..SPARE_COLUMNS.len()).map(lay_out).find(fits);
    fitting.unwrap_or_else(|| lay_out(SPARE_COLUMNS.len())).join("\n")
}

fn row(entry: &Entry, now: u64) -> [String; 7] {
    let Entry { exercise, record, state } = entry;
    let (sign, mut word) = practice::state(*state);
    if entry.passes() && record.is_above_target() {
        word += &format!(", {}", style("above target").yellow());
    }
    let due = match entry.due_at() {
        _ if record.round.drill.is_some() => style("in a drill").yellow().to_string(),
        Some(due_at) if due_at <= now => style("now").yellow().to_string(),
        due_at => due_at.map(|due_at| times::due(due_at, now)).unwrap_or_default(),
    };
    [
        format!("{sign} {}", exercise.name),
        exercise.about.title.clone(),
        word,
        times::clock(exercise.target_seconds()),
        record.standing.and_then(|it| it.best_seconds).map(times::clock).unwrap_or_default(),
        record.standing.map(|it| times::ago(it.solved_at, now)).unwrap_or_default(),
        due,
    ]
}
