//! All exercises at a glance.

use console::style;
use kata_report::words::count;
use kata_report::{Report, Verdict};

use super::practice::next_steps;
use super::{command, join_to_fit, table, verdict_sign, verdict_word};
use crate::workspace::Exercise;

/// A track to a line or two, so that the first failure still fits the screen.
pub fn board(results: &[(&Exercise, Report)], width: usize) -> String {
    let mut rows = Vec::new();
    let indent =
        results.iter().map(|(exercise, _)| exercise.about.track.len()).max().unwrap_or(0) + 4;
    for track in results.chunk_by(|a, b| a.0.about.track == b.0.about.track) {
        let mut title = style(&track[0].0.about.track).bold().to_string();
        let entries: Vec<_> = track.iter().map(entry).collect();
        let lines = join_to_fit(entries.iter().map(String::as_str), width.saturating_sub(indent));
        rows.extend(lines.into_iter().map(|line| vec![std::mem::take(&mut title), line]));
    }
    let with = |verdict| results.iter().filter(|(_, report)| report.verdict == verdict).count();
    let (passed, todo) = (with(Verdict::Pass), with(Verdict::Todo));
    let failing = results.len() - passed - todo;
    let tally = [('✓', passed, "pass"), ('✗', failing, "failing"), ('·', todo, "todo")];
    let tally = tally.iter().filter(|part| part.1 > 0);
    let tally: Vec<_> = tally.map(|(sign, count, what)| format!("{sign} {count} {what}")).collect();
    format!("{}\n\n  {}", table(&rows, usize::MAX).join("\n"), tally.join("   "))
}

fn entry((exercise, report): &(&Exercise, Report)) -> String {
    let is_above_target = report.cost.as_ref().is_some_and(|cost| !cost.is_on_target);
    let remark = match report.verdict {
        Verdict::Pass if is_above_target => format!(": {}", style("above target").yellow()),
        Verdict::Pass | Verdict::Todo => String::new(),
        verdict => format!(": {}", verdict_word(verdict)),
    };
    format!("{} {}{remark}   ", verdict_sign(report.verdict), exercise.name)
}

pub fn welcome(total: usize) -> String {
    format!(
        "{} {} lead from a first search to the interview's favourites.",
        style("Welcome.").bold(),
        count(total, "exercise")
    )
}

/// Once all that is required passes.
pub fn finished(optional: usize) -> String {
    let news = match optional {
        0 => "Every exercise passes.".into(),
        _ => format!("The course passes, with {} left.", count(optional, "optional exercise")),
    };
    let steps = [("Sit an interview", "mock".into()), ("Stay fluent", "drill".into())];
    format!("{news}\n{}", next_steps(&steps))
}

/// How to begin an exercise.
pub fn start_on(exercise: &Exercise) -> String {
    let rows = [
        vec!["1. Read the lesson".into(), command(&format!("show {}", exercise.name))],
        vec![
            "2. Replace the todo!() in".into(),
            style(exercise.shown_path("src/solution.rs")).cyan().to_string(),
        ],
        vec!["3. Get your verdict".into(), command("check")],
        vec!["   Or on every save".into(), command("watch")],
    ];
    let (name, title) = (style(&exercise.name).bold(), &exercise.about.title);
    format!("Next is {name}: {title}.\n{}", table(&rows, usize::MAX).join("\n"))
}
