//! Explains a failure by compiling the same code in another way.

use kata_report::{Report, Trial, Verdict};

use super::observer::Observer;
use super::runner::Runner;
use super::snapshot::{Settings, Snapshot};
use crate::own_inputs::OwnInput;
use crate::workspace::Exercise;

/// Adds what can be learnt from running `input`, or else the counterexample, again.
pub fn explain(
    runner: &Runner,
    exercise: &Exercise,
    snapshot: &Snapshot,
    report: &mut Report,
    input: Option<&OwnInput>,
    observer: Observer,
) {
    let has_failed = !matches!(report.verdict, Verdict::Pass | Verdict::Todo);
    let Some(trial) = report.trial.as_mut().filter(|_| has_failed) else { return };
    let again = |settings, trial: &Trial| {
        let counterexample = OwnInput::of(&trial.input.text);
        let input = input.unwrap_or(&counterexample);
        runner.run(exercise, &snapshot.with(settings), input, observer).ok()
    };
    // A panic in the standard library is traced to the line that called it.
    if trial.panic_site.as_ref().is_some_and(|site| !site.file.starts_with("problems"))
        && let Some(located) = again(Settings { line_tables: true, ..snapshot.settings }, trial)
        && let Some(site) = located.trial.and_then(|trial| trial.panic_site)
    {
        trial.panic_site = Some(site);
    }
    // The text only says whether it is worth trying.
    let mut texts = snapshot.files.iter().map(|(_, bytes)| String::from_utf8_lossy(bytes));
    if texts.any(|text| text.contains("debug_assert"))
        && again(Settings { debug_assertions: true, ..snapshot.settings }, trial)
            .is_some_and(|debug| debug.verdict == Verdict::Pass)
    {
        trial.notes.push(
            "Your code is right on this input in a debug build. It is graded as a release build, \
             where the inside of `debug_assert!` never runs, so move any work out of it."
                .into(),
        );
    }
}

/// Where a report is of an overflow that LeetCode would let wrap around: the settings that do so,
/// and the remark for code that is right with them.
pub fn wrapping(
    exercise: &Exercise,
    snapshot: &Snapshot,
    report: &Report,
) -> Option<(Snapshot, String)> {
    let trial = report.trial.as_ref().filter(|_| report.verdict == Verdict::Panic)?;
    let site = trial.panic_site.as_ref()?;
    (exercise.about.leetcode.is_some() && trial.finding.contains("with overflow")).then(|| {
        let remark = format!(
            "An integer overflows at {}:{}. LeetCode lets it wrap around, so it was graded that \
             way, but a debug build would panic there. Write `wrapping_sub` and its kin where you \
             mean it.",
            site.file, site.line
        );
        (snapshot.with(Settings { overflow_checks: false, ..snapshot.settings }), remark)
    })
}
