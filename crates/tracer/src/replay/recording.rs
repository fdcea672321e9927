//! Reads the files that `kata_recorder` wrote.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use kata_recorder::{MOST_NUMBERS, STEPS_FILE, TAKES_FILE};

use super::term::Term;
use crate::probes::outline::{Outline, RETURNED};

#[derive(Default)]
pub struct Recording {
    pub events: Vec<Event>,
    pub readings: Vec<Reading>,
    /// Each is a site and its numbers.
    takes: Vec<i32>,
    /// The nodes are words, which a solution may keep as bytes.
    has_words: bool,
    /// The numbers of steps and of takes, if the solution returned or panicked.
    pub end: Option<(u64, usize)>,
}

/// One recorded step.
pub struct Event {
    pub site: usize,
    pub depth: usize,
    pub number: u64,
    pub takes: usize,
    /// Variables, each with indices into [`Recording::readings`]: one, or one for each field.
    pub values: Vec<(usize, Vec<usize>)>,
    pub condition: String,
}

/// A value that a variable had.
pub struct Reading {
    pub name: String,
    pub term: Term,
}

impl Recording {
    /// Missing files mean that no probe was reached. A last line may be incomplete.
    pub fn read(folder: &Path, outline: &Outline, has_words: bool) -> Self {
        let [steps, takes] = [STEPS_FILE, TAKES_FILE].map(|it| fs::read(folder.join(it)));
        let takes = takes.unwrap_or_default();
        let takes = takes.as_chunks().0.iter().map(|&word| i32::from_le_bytes(word)).collect();
        let (mut recording, mut last) =
            (Self { takes, has_words, ..Self::default() }, HashMap::new());
        for line in String::from_utf8_lossy(&steps.unwrap_or_default()).lines() {
            recording.add(line, outline, &mut last);
        }
        recording
    }

    fn add(
        &mut self,
        line: &str,
        outline: &Outline,
        last: &mut HashMap<usize, Vec<usize>>,
    ) -> Option<()> {
        let (kind, rest) = line.split_once(' ')?;
        let mut numbers = rest.split(' ').map_while(|word| word.parse::<usize>().ok());
        let mut next = || numbers.next();
        match kind {
            "s" => {
                let (site, depth, number, takes) = (next()?, next()?, next()? as u64, next()?);
                let (values, condition) = Default::default();
                self.events.push(Event { site, depth, number, takes, values, condition });
            }
            "v" => {
                let id = next()?;
                if let Some((_, text)) = rest.split_once(' ') {
                    let first = self.readings.len();
                    self.split(
                        outline.variables[id].clone(),
                        Term::parse(text).with_words(self.has_words),
                        id != RETURNED,
                    );
                    last.insert(id, (first..self.readings.len()).collect());
                }
                self.events.last_mut()?.values.push((id, last.get(&id)?.clone()));
            }
            "c" => self.events.last_mut()?.condition = rest.into(),
            _ => self.end = Some((next()? as u64, next()?)),
        }
        Some(())
    }

    /// A struct that holds collections is shown as a variable for each field.
    fn split(&mut self, name: String, term: Term, may_split: bool) {
        // The insides of an iterator say nothing.
        if may_split && ["iter", "inner"].iter().any(|field| term.field(field).is_some()) {
            return;
        }
        let is_struct = matches!(term, Term::Group { open: '{', .. }) && !term.is_set_or_map();
        if !(may_split && is_struct && term.has_collection()) {
            return self.readings.push(Reading { name, term });
        }
        for (key, value) in term.items() {
            if let Some(key) = key {
                self.split(format!("{name}.{key}"), value.clone(), true);
            }
        }
    }

    /// Each take's site and numbers.
    pub fn takes(&self) -> impl Iterator<Item = (usize, &[i32])> {
        self.takes.chunks_exact(1 + MOST_NUMBERS).map(|take| {
            let length = take.iter().position(|&number| number == i32::MIN).unwrap_or(take.len());
            (take[0] as usize, &take[1..length])
        })
    }

    /// The values that an event gave to `variables`.
    pub fn values_of<'a>(
        &'a self,
        event: &'a Event,
        variables: &'a [usize],
    ) -> impl Iterator<Item = &'a Reading> {
        let given = event.values.iter().filter(|value| variables.contains(&value.0));
        given.flat_map(|value| &value.1).map(|&index| &self.readings[index])
    }
}
