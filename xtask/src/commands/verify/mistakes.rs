//! Each mistake id is declared in one place, and has a known solution in some exercise.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, PoisonError};

use super::known::known_solutions;
use crate::workspace::{Exercise, Workspace};

pub struct Mistakes {
    shown_by_known: BTreeSet<String>,
    /// The `file:line` of each id's declarations.
    places: Mutex<BTreeMap<String, BTreeSet<String>>>,
}

impl Mistakes {
    pub fn in_course(workspace: &Workspace) -> Self {
        let known = workspace.exercises.iter().flat_map(known_solutions).flatten();
        Self { shown_by_known: known.map(|known| known.detail).collect(), places: Mutex::default() }
    }

    /// Takes the ids that an exercise can name, with their places, and returns what it lacks.
    pub fn declare(&self, exercise: &Exercise, declared: Vec<(String, String)>) -> Vec<String> {
        let ids: BTreeSet<_> = declared.iter().map(|(id, _)| &**id).collect();
        let unproven = ids.iter().filter(|id| !self.shown_by_known.contains(**id));
        let mut lacks: Vec<_> =
            unproven.map(|id| format!("the mistake `{id}` has no known solution")).collect();

        let hints = exercise.read("hints.md").unwrap_or_default();
        let lists = hints.lines().filter_map(|line| line.trim().strip_prefix("<!-- for:"));
        let hinted = lists.flat_map(|list| list.trim_end_matches("-->").split(',')).map(str::trim);
        lacks.extend(
            hinted
                .filter(|id| !ids.contains(id))
                .map(|id| format!("hints.md has a hint for `{id}`, which the judge never names")),
        );

        let mut places = self.places.lock().unwrap_or_else(PoisonError::into_inner);
        for (id, place) in declared {
            places.entry(id).or_default().insert(place);
        }
        lacks
    }

    pub fn declared_twice(self) -> Vec<String> {
        let places = self.places.into_inner().unwrap_or_else(PoisonError::into_inner);
        let clashes = places.into_iter().filter(|(_, places)| places.len() > 1);
        clashes
            .map(|(id, at)| format!("`{id}` is declared at {}", Vec::from_iter(at).join(" and ")))
            .collect()
    }
}
