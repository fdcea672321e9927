//! The two runs of a trace: one that gives the verdict, and one with probes that record.

use std::io;
use std::path::Path;

use kata_reader::Source;
use kata_report::{Edge, Event, Recording, Report, Scene, Space, Spots, Trace, Trial};

use super::own_input::{self, OwnInput};
use super::run;
use crate::describe::{self, MOST_DRAWN};
use crate::limits::Budget;
use crate::tester::Tester;

/// A trace draws a longer input, but does not quote it.
const LONGEST_TEXT: usize = 2000;
const MOST_DRAWN_EDGES: usize = 1500;
const SAMPLED_NANOS: u64 = 60_000_000;
const MOST_REPEATS: u64 = 1000;

pub fn trace<'a>(tester: &mut Tester<'a>, mut input: OwnInput<'a>) -> io::Result<Event> {
    // A small case of a shape is for looking at, and only a large one can show that code is slow.
    let large = input.recipe.map(|(shape, size, seed)| (shape, size.max(shape.size), seed));
    let mut report = match run::slow_report(tester, large)? {
        Some(report) => report,
        None => {
            let outcome = tester.replay(input.earlier.as_slice(), &input.case)?;
            run::report(tester, &input, &outcome, MOST_DRAWN)?
        }
    };
    if let Some(trial) = &mut report.trial {
        if let Some(miniature) = &trial.miniature {
            let small = own_input::read(tester.task, &Source::new(&miniature.text));
            input = small.map_err(io::Error::other)?;
        }
        lighten(trial, &input);
    }
    let mut scene = input.case.scene();
    let (flood, mut omits_edges) = (flood(&scene), false);
    if let Space::Graph { edges, .. } = &mut scene.space
        && edges.len() > MOST_DRAWN_EDGES
    {
        (*edges, omits_edges) = (Vec::new(), true);
    }
    Ok(Event::Trace(Box::new(Trace { report, scene, omits_edges, flood })))
}

pub fn record(
    tester: &mut Tester,
    input: &OwnInput,
    folder: &Path,
    how: Recording,
) -> io::Result<Event> {
    tester.recording = Some(folder.into());
    let budget = if how == Recording::ToTheEnd { Budget::Probed } else { Budget::Full };
    tester.first_failure(input.earlier.as_slice(), budget)?;
    let outcome = tester.run(&input.case, budget)?;
    if how == Recording::Sampled {
        let repeats = SAMPLED_NANOS / outcome.usage.cpu_nanos.max(SAMPLED_NANOS / MOST_REPEATS);
        for _ in 0..if outcome.fault.is_none() { repeats } else { 0 } {
            tester.run(&input.case, budget)?;
        }
        return Ok(Event::Report(Box::new(Report::new(outcome.verdict()))));
    }
    let mut trial = describe::trial(tester.task, &input.case, &outcome, usize::MAX);
    if let (Some(shown), Some(answer)) = (&mut trial.answer, &outcome.answer)
        && input.case.work() <= MOST_DRAWN
    {
        shown.value = input.case.answer_json(answer);
    }
    lighten(&mut trial, input);
    Ok(Event::Report(Box::new(Report { trial: Some(trial), ..Report::new(outcome.verdict()) })))
}

/// Drops what a trace does not show, and would take long to send.
fn lighten(trial: &mut Trial, input: &OwnInput) {
    trial.input.scene = None;
    if trial.input.text.len() > LONGEST_TEXT {
        trial.input.text.clear();
    }
    for answer in [&mut trial.answer, &mut trial.right_answer].into_iter().flatten() {
        answer.marks.order.clear();
        if input.case.work() > MOST_DRAWN {
            answer.marks.groups.clear();
        }
    }
}

/// See [`Trace::flood`].
fn flood(scene: &Scene) -> Spots {
    let size = scene.space.size();
    let mut lists =
        vec![Vec::new(); if matches!(scene.space, Space::Graph { .. }) { size } else { 0 }];
    if let Space::Graph { edges, directed, .. } = &scene.space {
        for &Edge(from, to, _) in edges {
            lists[from as usize].push(to as usize);
            lists[to as usize].extend((!directed).then_some(from as usize));
        }
    }
    let neighbours = |spot: usize, visit: &mut dyn FnMut(usize)| match &scene.space {
        Space::Graph { .. } => lists[spot].iter().copied().for_each(visit),
        Space::Tree { children, .. } => {
            children[spot].iter().flatten().for_each(|&it| visit(it as usize))
        }
        Space::Grid { width, cells, .. } => {
            let sideways = [spot.wrapping_sub(1), spot + 1]
                .into_iter()
                .filter(|it| it / width == spot / width);
            let all = sideways.chain([spot.wrapping_sub(*width), spot + width]);
            all.filter(|&it| cells.as_bytes().get(it).is_some_and(|&cell| cell != b'#'))
                .for_each(visit);
        }
    };
    let is_grid = matches!(scene.space, Space::Grid { .. });
    let roots =
        scene.starts.iter().map(|&spot| spot as usize).chain(0..if is_grid { 0 } else { size });
    let (mut order, mut seen, mut spots) = (Vec::new(), vec![false; size], Spots::default());
    for root in roots {
        order.extend((!std::mem::replace(&mut seen[root], true)).then_some(root));
        let mut next = 0;
        while let Some(&spot) = order.get(next) {
            spots.push(spot as u32);
            if is_grid && scene.goals.contains(&(spot as u32)) {
                return spots;
            }
            neighbours(spot, &mut |it| {
                order.extend((!std::mem::replace(&mut seen[it], true)).then_some(it))
            });
            next += 1;
        }
        order.clear();
    }
    spots
}
