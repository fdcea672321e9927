//! An exercise's hints, given one at a time.

use anyhow::{Result, ensure};
use kata_report::Verdict;
use kata_report::words::inert;

use crate::render::markdown;
use crate::store::{Record, State, Store};
use crate::workspace::Exercise;

/// As Markdown.
pub struct Hints {
    pub mistake: Option<String>,
    /// All that the learner has been given in this round, in the order given.
    pub given: Vec<String>,
    /// How many of them were given before this call.
    pub old: usize,
    pub are_all_given: bool,
}

impl Hints {
    /// Gives up to `more` further hints, starting with those that fit the mistake last named.
    pub fn take(store: &Store, exercise: &Exercise, more: usize) -> Result<Self> {
        let text = exercise.read("hints.md")?;
        let hints = markdown::sections(&text);
        let total = hints.len();
        ensure!(total > 0, "{} holds no hint", exercise.shown_path("hints.md"));
        let before = store.progress().of(exercise);
        let state = store.state(exercise, &before);
        // No interviewer names the mistake.
        let is_told = state != State::Stub && before.open_mock().is_none();
        let named = before.last_check.as_ref().and_then(|check| check.mistake.as_ref());
        let named = named.filter(|_| is_told);
        let mut order: Vec<_> = (0..total).collect();
        order.sort_by_key(|&place| !named.is_some_and(|it| fits(hints[place].1, &it.id)));
        let record = store.edit(exercise, &|record| {
            let new = order.iter().filter(|place| !record.round.hints.contains(place)).take(more);
            let new: Vec<usize> = new.copied().collect();
            record.mock_being_coded().into_iter().for_each(|mock| mock.hints += new.len());
            record.round.hints.extend(new);
        });
        let given = record.round.hints.iter().filter_map(|&place| hints.get(place));
        let numbered = |(number, (title, body)): (usize, &(&str, &str))| {
            format!("## Hint {number} of {total}: {title}\n\n{body}")
        };
        let given: Vec<_> = (1..).zip(given).map(numbered).collect();
        Ok(Self {
            mistake: last_check(&record, state).filter(|_| is_told),
            old: before.round.hints.len().min(given.len()),
            are_all_given: given.len() == total,
            given,
        })
    }
}

/// Whether the hint has a line `<!-- for: id, … -->` that lists `id`.
fn fits(hint: &str, id: &str) -> bool {
    let listed = hint.split_once("<!-- for:").and_then(|(_, rest)| rest.split_once("-->"));
    listed.is_some_and(|(ids, _)| ids.split(',').any(|listed| listed.trim() == id))
}

fn last_check(record: &Record, state: State) -> Option<String> {
    let check = record.last_check.as_ref()?;
    let when = if state == State::Unchecked { ", before your latest edit" } else { "" };
    let found = match (&check.mistake, check.verdict) {
        (_, Verdict::Pass | Verdict::Todo) => return None,
        (Some(mistake), _) => format!("**{}**. {}", mistake.id, mistake.advice),
        (None, Verdict::CompileError) => "It does not compile. Start with the first error.".into(),
        (None, verdict) => format!(
            "The verdict was **{}**. Follow your code by hand on the input in that report.",
            verdict.name()
        ),
    };
    Some(format!("## Your last check{when}\n\n{}", inert(&found)))
}
