//! Chooses the step at which a trace opens, and says what happens there.

use std::collections::HashMap;

use kata_report::words::number;
use kata_report::{CostlyLine, Replay, Report, Step, Verdict};

use super::bad_item;
use super::places::Places;
use super::recording::Recording;
use super::term::Term;
use crate::probes::outline::{Outline, Role};

pub struct Finder<'a> {
    pub replay: &'a Replay,
    /// For each value, the reading that it shows.
    pub readings: &'a [usize],
    pub recording: &'a Recording,
    pub outline: &'a Outline,
    pub places: &'a Places<'a>,
}

type Focus = (usize, String);

impl Finder<'_> {
    pub fn find(&self, report: &Report) -> Focus {
        let last = self.replay.steps.len() - 1;
        let at_end = |headline: &str| (last, headline.to_owned());
        match report.verdict {
            Verdict::Pass | Verdict::CompileError => at_end("It returns a right answer."),
            Verdict::Wrong => {
                let stored = report.trial.as_ref().and_then(|trial| {
                    bad_item::find(self.replay, self.places, trial, &|value| self.term(value))
                });
                let repeat = || self.repeated_work().filter(|_| self.replay.marks_repeats);
                stored.or_else(repeat).unwrap_or_else(|| at_end("It returns a wrong answer."))
            }
            Verdict::Slow => {
                let costly = || self.costly_step(report.costly_line.as_ref()?);
                self.repeated_work().or_else(costly).unwrap_or_else(|| at_end("It returns."))
            }
            Verdict::Timeout | Verdict::Memory | Verdict::StackOverflow => {
                let repeat = self.repeated_work().or_else(|| self.repeated_turn());
                repeat.unwrap_or_else(|| {
                    match self.replay.calls[self.replay.steps[last].call].depth {
                        depth @ 100.. => {
                            (last, format!("It is {} calls deep.", number(depth as u64)))
                        }
                        _ => at_end("This is the last step that was kept."),
                    }
                })
            }
            Verdict::Panic => at_end("It panics on this line."),
            Verdict::Todo => at_end("It reaches `todo!()`."),
            Verdict::Crash => at_end("This is the last step before the process ended."),
        }
    }

    fn term(&self, value: usize) -> &Term {
        &self.recording.readings[self.readings[value]].term
    }

    /// The steps from the start up to the first gap, each with its site.
    fn unbroken(&self) -> impl Iterator<Item = (usize, &Step, usize)> {
        let steps = self.replay.steps.iter().zip(&self.recording.events).enumerate();
        let unbroken = steps.take_while(|(index, (step, _))| step.number == *index as u64 + 1);
        unbroken.map(|(index, (step, event))| (index, step, event.site))
    }

    /// The first time that the search takes a spot again and goes on from it again.
    fn repeated_work(&self) -> Option<Focus> {
        let takes: Vec<_> = self.unbroken().filter(|it| Some(it.2) == self.places.search).collect();
        let (events, end) = (&self.recording.events, self.unbroken().count());
        let nexts = takes.iter().skip(1).map(|take| take.0).chain([end]);
        let mut firsts = HashMap::new();
        takes.iter().zip(nexts).find_map(|(&(index, step, search), next)| {
            let is_expanded = match self.outline.sites[search].role {
                Role::Entry => next < end && events[next].depth > events[index].depth,
                _ => events[index + 1..next].iter().any(|event| self.is_work(event.site, search)),
            };
            let spot = step.spot.filter(|_| is_expanded)?;
            let first = *firsts.entry(spot).or_insert(step.number);
            let name = self.places.name(spot);
            (first < step.number).then(|| {
                (index, format!("It works on {name} again, as it did at step {}.", number(first)))
            })
        })
    }

    /// Whether a step is in a loop inside the search's turn, as going through neighbours is.
    fn is_work(&self, site: usize, search: usize) -> bool {
        let site = &self.outline.sites[site];
        matches!(site.role, Role::Turn(_)) && self.outline.is_under(site, search)
    }

    /// The first turn of a loop that was still running at the end, or the first call, whose
    /// variables are as they were before. Failing that, collections are left out of account.
    fn repeated_turn(&self) -> Option<Focus> {
        let late = &self.recording.events[self.recording.events.len() * 3 / 4..];
        let mut running: Vec<_> = late.iter().map(|event| event.site).collect();
        running.sort();
        running.dedup();
        [true, false].into_iter().find_map(|is_exact| {
            let mut firsts = HashMap::new();
            self.unbroken().find_map(|(index, step, site)| {
                let call = match self.outline.sites[site].role {
                    Role::Turn(_) if running.contains(&site) => Some(step.call),
                    Role::Entry if self.outline.sites[site].take.is_some() => None,
                    _ => return None,
                };
                let counted =
                    step.values.iter().filter(|&&it| is_exact || !self.term(it).has_collection());
                let state: Vec<_> = counted.map(|&it| &self.replay.values[it].text).collect();
                let first = *firsts.entry((site, call, state)).or_insert(index);
                let steps = &self.replay.steps;
                let what = match call {
                    None if self.is_inside(step.call, steps[first].call) => {
                        "This call repeats the one at"
                    }
                    None => return None,
                    Some(_) if is_exact => "Nothing has changed since this loop was here at",
                    Some(_) => "The loop is back where it was at",
                };
                (first < index)
                    .then(|| (index, format!("{what} step {}.", number(steps[first].number))))
            })
        })
    }

    fn is_inside(&self, call: usize, outer: usize) -> bool {
        std::iter::successors(Some(call), |&at| self.replay.calls[at].caller).any(|at| at == outer)
    }

    /// The middle one of the steps on the line that takes the most time.
    fn costly_step(&self, costly: &CostlyLine) -> Option<Focus> {
        let file = self.replay.files.iter().position(|file| file.name == costly.file)?;
        let steps = || self.replay.steps.iter().enumerate().filter(|it| it.1.file == file);
        // A closure's line may have no step but that of the statement around it.
        let line =
            steps().map(|it| it.1.line).filter(|&line| line <= costly.line as usize).max()?;
        let here: Vec<_> = steps().filter(|it| it.1.line == line).map(|it| it.0).collect();
        Some((here[here.len() / 2], "This is where the time goes on a large input.".into()))
    }
}
