//! A failure that does not show in a new process: it needs earlier calls, or luck.

use std::io;

use kata_report::Report;

use super::own_input::THEN;
use crate::case::{Case, Failure};
use crate::limits::Budget;
use crate::mistakes::STATE_KEPT;
use crate::plan::Plan;
use crate::shrink::Shrinker;
use crate::tester::Tester;
use crate::{describe, naming};

pub fn report(
    tester: &mut Tester,
    plan: &Plan,
    failure: Failure,
    earlier: Vec<Case>,
) -> io::Result<Report> {
    let after = |tester: &mut Tester, earlier: &[Case], case: &Case, budget: Budget| {
        tester.forget();
        tester.first_failure(earlier, budget)?;
        tester.run(case, budget)
    };
    let budget = if failure.outcome.needs_full_budget() { Budget::Short } else { Budget::Full };
    let always_fails_after = |tester: &mut Tester, earlier: &[Case]| {
        (0..4).try_fold(true, |always, _| {
            io::Result::Ok(always && after(tester, earlier, &failure.case, budget)?.fault.is_some())
        })
    };
    let mut culprit = None;
    for case in earlier.iter().rev().take(8).chain([&failure.case]) {
        if culprit.is_none() && always_fails_after(tester, std::slice::from_ref(case))? {
            culprit = Some(case.clone());
        }
    }
    let Some(culprit) = culprit else {
        let keeps_state = always_fails_after(tester, &earlier)?;
        let note = if keeps_state {
            "Alone, this input is answered rightly. It fails only after other calls in the same process."
        } else {
            "This failure comes and goes. Does the answer depend on the order of a HashMap or HashSet?"
        };
        return Ok(describe::failure(tester.task, &failure, |trial| {
            trial.mistake = keeps_state.then(|| describe::mistake(STATE_KEPT));
            trial.notes.push(note.into());
        }));
    };

    let mut shrinker = Shrinker::new(tester, failure.clone());
    shrinker.reduce(&|tester, case, budget| {
        after(tester, std::slice::from_ref(&culprit), case, budget)
    })?;
    let second = shrinker.best;
    let mut shrinker =
        Shrinker::new(tester, Failure { case: culprit, outcome: second.outcome.clone() });
    shrinker.reduce(&|tester, first, budget| {
        after(tester, std::slice::from_ref(first), &second.case, budget)
    })?;
    let Failure { case: first, outcome } = shrinker.best;
    let shown = Failure { case: second.case, outcome };
    if tester.run_alone(&shown.case, Budget::Short)?.fault.is_some() {
        let mistake = naming::name_mistake(tester, plan, &shown, None)?.map(describe::mistake);
        return Ok(describe::failure(tester.task, &shown, |trial| trial.mistake = mistake));
    }
    Ok(describe::failure(tester.task, &shown, |trial| {
        trial.mistake = Some(describe::mistake(STATE_KEPT));
        trial.input.text = format!("{}{THEN}{}", first.print(), trial.input.text);
        trial.input.summary += ", in a second call";
        trial
            .notes
            .push("Alone, the second input is answered rightly. It fails after the first.".into());
    }))
}
