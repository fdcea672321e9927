//! Follows the recorded events through calls and scopes, and gives each step its whole state.

use std::collections::HashMap;

use kata_report::words::inert;
use kata_report::{Call, Layer, Replay, Step};

use super::places::Places;
use super::recording::{Event, Recording};
use super::{layers, values};
use crate::probes::outline::{Outline, RETURNED, Role, Site};

const LONGEST_ARGUMENT: usize = 12;
const DEEPEST_HELPER: usize = 8;

/// A call that has not returned.
struct Frame {
    function: usize,
    depth: usize,
    call: usize,
    /// Each variable's indices into [`Replay::values`].
    values: HashMap<usize, Vec<usize>>,
    spot: Option<u32>,
    /// The index of its latest step.
    step: usize,
}

pub struct Builder<'a> {
    pub replay: Replay,
    /// For each value, the reading that it shows.
    pub readings: Vec<usize>,
    outline: &'a Outline,
    recording: &'a Recording,
    places: &'a Places<'a>,
    layers: Vec<Option<Layer>>,
    frames: Vec<Frame>,
    /// The latest value of each name, in any call.
    latest: HashMap<&'a str, usize>,
}

impl<'a> Builder<'a> {
    pub fn new(
        replay: Replay,
        outline: &'a Outline,
        recording: &'a Recording,
        places: &'a Places,
    ) -> Self {
        let layers = layers::layers(&recording.readings, places);
        let (readings, frames, latest) = Default::default();
        let mut builder =
            Self { replay, readings, outline, recording, places, layers, frames, latest };
        recording.events.iter().for_each(|event| builder.add(event));
        builder
    }

    fn add(&mut self, event: &Event) {
        let site = &self.outline.sites[event.site];
        // What happened in between is unknown.
        if self.replay.steps.last().is_some_and(|last| last.number + 1 < event.number) {
            self.frames.clear();
        }
        let frame = self.frame(event, site);
        let mut step = Step {
            number: event.number,
            file: self.outline.functions[site.function].file,
            line: site.line,
            call: self.frames[frame].call,
            outcome: event.condition.clone(),
            wave: event.takes,
            ..Step::default()
        };
        for (variable, readings) in &event.values {
            if *variable == RETURNED {
                let reading = &self.recording.readings[readings[0]];
                step.outcome = format!("returns {}", values::value(reading, None, None).text);
                continue;
            }
            let is_bound = site.bound.contains(variable);
            let values =
                readings.iter().map(|&it| self.value(it, is_bound, site, &mut step.changed));
            let values = values.collect();
            self.frames[frame].values.insert(*variable, values);
        }

        let is_search = self.places.search == Some(event.site);
        let follows_turn = self.replay.steps.last().is_some_and(|last| last.is_turn);
        step.is_turn =
            (site.role == Role::Turn(0) && event.depth == 1) || (is_search && !follows_turn);
        if is_search {
            let taken = self.recording.values_of(event, &site.bound).map(|reading| &reading.term);
            self.frames[frame].spot = self.places.of(&Vec::from_iter(taken));
        } else if !self.places.search.is_some_and(|search| self.outline.is_under(site, search)) {
            self.frames[frame].spot = None;
        }
        let own = &mut self.frames[frame];
        own.step = self.replay.steps.len();
        step.values =
            site.scope.iter().filter_map(|it| own.values.get(it)).flatten().copied().collect();
        step.changed.retain(|value| step.values.contains(value));
        // A helper works on its caller's spot.
        let search = self.places.search.map(|search| self.outline.sites[search].function);
        let mut frames = self.frames.iter().rev().take(DEEPEST_HELPER);
        step.spot = frames.find(|frame| Some(frame.function) == search).and_then(|it| it.spot);
        step.drawn = self.drawn(&step.values, frame);
        self.replay.steps.push(step);
    }

    /// The index of the frame that a step belongs to. A closure runs in the one that made it.
    fn frame(&mut self, event: &Event, site: &Site) -> usize {
        let is_entry = site.role == Role::Entry;
        while self.frames.last().is_some_and(|top| top.depth + usize::from(is_entry) > event.depth)
        {
            self.frames.pop();
        }
        let own = self.frames.iter().rposition(|frame| frame.function == site.function);
        own.filter(|_| !is_entry).unwrap_or_else(|| {
            let mut text = self.outline.functions[site.function].name.clone();
            if is_entry {
                let given = self.recording.values_of(event, &site.bound);
                let plain = given.filter(|it| !it.term.has_collection() && !it.name.contains('.'));
                let texts = plain.map(|it| inert(&it.term.bare().to_string()));
                let short: Vec<_> = texts.filter(|it| it.len() <= LONGEST_ARGUMENT).collect();
                text += &format!("({})", short.join(", "));
            }
            let (caller, depth) = (self.frames.last().map(|top| top.call), event.depth);
            let (call, values) = (self.replay.calls.len(), HashMap::new());
            self.replay.calls.push(Call { text, caller, depth });
            self.frames.push(Frame {
                function: site.function,
                depth,
                call,
                values,
                spot: None,
                step: 0,
            });
            self.frames.len() - 1
        })
    }

    /// The index of the value that shows a reading. It goes into `changed` if the step set it.
    fn value(
        &mut self,
        index: usize,
        is_bound: bool,
        site: &Site,
        changed: &mut Vec<usize>,
    ) -> usize {
        let readings = &self.recording.readings;
        let reading = &readings[index];
        let latest = self.latest.get(&*reading.name).copied();
        let before = latest.map(|value| &readings[self.readings[value]]);
        // A table that is handed down to a helper is not set anew by that.
        let is_handed_down = site.role == Role::Entry && reading.term.has_collection();
        let is_new = is_bound && !is_handed_down;
        if let Some(value) = latest.filter(|_| before.is_some_and(|it| it.term == reading.term)) {
            changed.extend(is_new.then_some(value));
            return value;
        }
        let value = values::value(reading, before.filter(|_| !is_new), self.layers[index].clone());
        self.replay.values.push(value);
        self.readings.push(index);
        self.latest.insert(&reading.name, self.readings.len() - 1);
        changed.push(self.readings.len() - 1);
        self.readings.len() - 1
    }

    /// The table and the list that changed last. A helper without its own shows its caller's.
    fn drawn(&self, own: &[usize], frame: usize) -> Vec<usize> {
        let caller =
            frame.checked_sub(1).map(|caller| &self.replay.steps[self.frames[caller].step]);
        let pick = |is_table: bool| {
            let fits = |value: &usize| {
                let layer = self.replay.values[*value].layer.as_ref();
                layer.is_some_and(|layer| matches!(layer, Layer::Table(_)) == is_table)
            };
            let inherited = || caller?.drawn.iter().copied().find(fits);
            own.iter().copied().filter(fits).max().or_else(inherited)
        };
        [true, false].into_iter().filter_map(pick).collect()
    }

    /// A step that is like the latest one of the innermost call which `fits`, but sets nothing.
    pub fn resume(&self, fits: &dyn Fn(usize, usize) -> bool) -> Option<Step> {
        let frame = self.frames.iter().rfind(|frame| fits(frame.function, frame.depth))?;
        let (changed, outcome) = Default::default();
        Some(Step { changed, outcome, is_turn: false, ..self.replay.steps[frame.step].clone() })
    }
}
