//! A timed repeat, from the stub to a pass.

mod texts;

use anyhow::Result;
use clap::{ArgMatches, Command};
use kata_report::Verdict;

use crate::course::Course;
use crate::grading::Graded;
use crate::live::{Keys, Live, Task, Update};
use crate::render::practice;
use crate::store::{
    self, Check, Clock, IN_PROGRESS, Record, RunningClock, Solve, Standing, Store, Work,
};
use crate::workspace::Workspace;
use crate::{cli, interview};
use texts::Outcome;

const KEYS: Keys = &[("t", "task"), ("h", "hint"), ("q", "pause and leave")];
/// Nobody types an old solution again, to the letter, in fewer seconds.
const QUICKEST_RETYPE: u64 = 30;

pub fn command() -> Command {
    let name = cli::name_arg().required(false);
    Command::new("drill")
        .about("Repeat what is due, against the clock")
        .arg(name.help("Drill this one, due or not"))
        .after_help(
            "Puts your solution away as an attempt, shows the task alone and grades each\n\
             save until one passes. Leaving pauses the clock; `drill` then resumes it.\n\n\
             An exercise comes back after 1, 2, 4 and then 7 days. A repeat that was due\n\
             moves up a step if it is clean and meets the target time. It moves down if\n\
             it is slow, has a failed verdict or costs more than the target. A hint, the\n\
             lesson or the reference sends it back to 1 day.\n\n\
             Keys:\n  \
             t  the task     h  one more hint     q  pause and leave\n  \
             Arrows, Space and b scroll. Enter goes back to the verdict.",
        )
}

pub fn run(workspace: &Workspace, arguments: &ArgMatches) -> Result<bool> {
    let store = Store::new(workspace);
    let course = Course::load(&store);
    let waiting = course.in_a_drill().or(course.due().first().copied()).map(|it| it.exercise);
    let Some(exercise) = cli::named(workspace, arguments)?.pop().or(waiting) else {
        say!("{}", texts::nothing_due(&course));
        return Ok(true);
    };
    let record = store.progress().of(exercise);
    interview::refuse_in_a_mock(exercise)?;
    // Read before anything is put away.
    let task = interview::with_answers(practice::lesson_section(exercise, "Task")?, exercise)?;
    let is_resumed = record.round.drill.is_some();
    let put_away = if is_resumed { None } else { store.start_over(exercise)? };
    let earlier = store.attempts(exercise).all()?.into_iter().filter(|it| it.number != IN_PROGRESS);
    let earlier: Vec<_> = earlier.filter_map(|attempt| attempt.read().ok()).collect();

    let task_page = || texts::task(exercise, &task, put_away.as_ref(), is_resumed);
    let live = Live::open(&store, exercise, &[], Some(Task::Check), KEYS)?;
    let paused = record.round.drill.unwrap_or_default();
    let (resumed_at, mut clock) = (paused.seconds, RunningClock::resume(paused, live.code_key()));
    let Some((graded, saved_at)) = until_a_pass(&store, live, &mut clock, &task_page) else {
        say!("{}", texts::paused(exercise, clock.seconds(), put_away.as_ref()));
        return Ok(true);
    };

    store.record(Check::of(exercise, &graded).as_slice());
    let (before, record) = (record.standing, store.progress().of(exercise));
    let seconds = saved_at.unwrap_or(resumed_at);
    // The same text as before cannot be told from an old file that an editor saved back.
    let is_old = earlier.iter().any(|old| old.reads_like(&Work::of(&graded.snapshot)));
    let if_clean = match is_old || saved_at.is_none() || clock.reading("").edited_while_paused {
        true => Solve::Untimed,
        false => Solve::Timed { seconds, target_seconds: exercise.target_seconds() },
    };
    let is_brought_back =
        record.round.restored || (is_old && seconds - resumed_at < QUICKEST_RETYPE);
    let solve = (!is_brought_back).then(|| record.drill_solve(if_clean));
    // Worked out from `before`, as a `check` or `watch` elsewhere may have seen the pass first.
    let standing = solve.map(|solve| Standing::after(before, solve, store::now())).or(before);
    let record = store.edit(exercise, &|record| record.standing = standing.or(record.standing));
    // A drill that did not count is still to be done, and the debrief would give it away.
    if solve.is_some() {
        say!("{}\n", texts::debrief(exercise, &graded.report));
    }
    let outcome = Outcome { seconds, solve, is_old, before, record };
    say!("{}", texts::score(exercise, &outcome, Course::load(&store).due().len()));
    Ok(true)
}

/// Returns the pass, and the clock at its save if that was seen, or `None` if the learner left.
fn until_a_pass<'a>(
    store: &Store,
    mut live: Live<'a>,
    clock: &mut RunningClock,
    task_page: &'a dyn Fn() -> String,
) -> Option<(Box<Graded>, Option<u64>)> {
    let exercise = live.exercise();
    let note = |reading: Clock| {
        store.edit(exercise, &|Record { round, .. }| {
            round.drill = (!round.solved && !round.restored).then(|| reading.clone());
        })
    };
    note(clock.reading(live.code_key()));
    let mut saved_at = None;
    loop {
        live.view.set_status(texts::status(exercise, clock.seconds()));
        match live.next_update() {
            Update::Costed(graded) if graded.report.verdict == Verdict::Pass => {
                return Some((graded, saved_at));
            }
            Update::Graded(graded) if graded.report.verdict != Verdict::Pass => {
                live.report(graded, String::new(), false);
                // A resumed drill grades what is there, and shows the task in front of that.
                if saved_at.replace(saved_at.unwrap_or(clock.seconds())).is_none() {
                    live.view.show_aside(Box::new(task_page));
                }
            }
            Update::Graded(_) => {
                live.view.set_activity(Some("Accepted. Measuring its cost…".into()))
            }
            Update::Quit => {
                note(clock.reading(live.code_key()));
                return None;
            }
            Update::Stub => live.view.show(Box::new(task_page)),
            Update::Saved => saved_at = Some(clock.seconds()),
            Update::Key('t') => live.view.show_aside(Box::new(task_page)),
            Update::Key('h') => live.hint(),
            _ => {}
        }
        if clock.is_reading_due(live.code_key()) {
            note(clock.reading(live.code_key()));
        }
    }
}
