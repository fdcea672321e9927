//! What `.kata/progress.json` holds. Any change to its types needs a new [`FORMAT`].

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::record::Record;
use crate::workspace::Exercise;

pub const FORMAT: u64 = 2;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    format: u64,
    exercises: BTreeMap<String, Record>,
}

pub enum Unreadable {
    Newer(u64),
    Damaged(serde_json::Error),
}

impl Default for Progress {
    fn default() -> Self {
        Self { format: FORMAT, exercises: BTreeMap::new() }
    }
}

impl Progress {
    pub fn parse(bytes: &[u8]) -> Result<Self, Unreadable> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let mut file: Value = serde_json::from_slice(bytes).map_err(Unreadable::Damaged)?;
        match file["format"].as_u64() {
            Some(format) if format > FORMAT => return Err(Unreadable::Newer(format)),
            Some(1) => migrate_format_1(&mut file),
            _ => {}
        }
        serde_json::from_value(file).map_err(Unreadable::Damaged)
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string_pretty(self).expect("plain data serialises") + "\n"
    }

    pub fn of(&self, exercise: &Exercise) -> Record {
        self.exercises.get(&exercise.name).cloned().unwrap_or_default()
    }

    pub fn edit(&mut self, exercise: &Exercise, change: &dyn Fn(&mut Record)) {
        let mut record = self.of(exercise);
        change(&mut record);
        if record != self.of(exercise) {
            self.exercises.insert(exercise.name.clone(), record);
        }
    }

    /// Adds what another checkout has recorded.
    pub fn merge(&mut self, other: &Self) {
        for (name, record) in &other.exercises {
            self.exercises.entry(name.clone()).or_default().merge(record);
        }
    }

    pub fn unfinished_drill<'a>(&self, exercises: &'a [Exercise]) -> Option<&'a Exercise> {
        exercises.iter().find(|exercise| self.of(exercise).round.drill.is_some())
    }
}

/// Format 1 counted hints, as it gave them in order, and made its keys of code in another way.
/// What it lacks starts empty.
fn migrate_format_1(file: &mut Value) {
    file["format"] = json!(2);
    for record in file["exercises"].as_object_mut().into_iter().flat_map(|all| all.values_mut()) {
        if let Some(code) = record.pointer_mut("/round/drill/code") {
            *code = json!("");
        }
        if let Some(hints) = record.pointer_mut("/round/hints") {
            *hints = (0..hints.as_u64().unwrap_or(0).min(u8::MAX.into())).collect();
        }
    }
}
