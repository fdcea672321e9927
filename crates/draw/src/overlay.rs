//! A scene's ends and an answer's marks, ready to be looked up by spot.

use std::collections::{HashMap, HashSet};

use kata_report::words::inert;
use kata_report::{Marks, Scene};

use crate::canvas::Ink;

const LONGEST_LABEL: usize = 12;

#[derive(Clone)]
pub struct Overlay<'a> {
    pub marks: &'a Marks,
    pub starts: HashSet<u32>,
    pub goals: HashSet<u32>,
    pub blamed: HashSet<u32>,
    /// Each spot on the path, and the one after it.
    pub next: HashMap<u32, Option<u32>>,
    pub steps: HashSet<(u32, u32)>,
    pub group: HashMap<u32, usize>,
    /// What a trace writes beside each spot, and in which ink.
    pub tags: HashMap<u32, String>,
    pub inks: HashMap<u32, Ink>,
    /// The spot that a traced search is working on.
    pub front: Option<u32>,
}

impl<'a> Overlay<'a> {
    pub fn new(scene: &Scene, marks: &'a Marks) -> Self {
        let exists = |spot: &u32| (*spot as usize) < scene.space.size();
        let set = |spots: &[u32]| spots.iter().copied().filter(exists).collect();
        let steps = || marks.path.windows(2).map(|step| (step[0], step[1]));
        let last = marks.path.last().map(|&spot| (spot, None));
        let members = marks.groups.iter().enumerate();
        Self {
            marks,
            starts: set(&scene.starts),
            goals: set(&scene.goals),
            blamed: set(&marks.blame),
            next: last.into_iter().chain(steps().map(|(from, to)| (from, Some(to)))).collect(),
            steps: steps().collect(),
            group: members
                .flat_map(|(index, group)| group.1.iter().map(move |&spot| (spot, index)))
                .collect(),
            tags: HashMap::new(),
            inks: HashMap::new(),
            front: None,
        }
    }

    pub fn ink(&self, spot: u32) -> Option<Ink> {
        if self.blamed.contains(&spot) {
            Some(Ink::Blame)
        } else if self.front == Some(spot) {
            Some(Ink::Front)
        } else if self.next.contains_key(&spot) {
            Some(Ink::Path)
        } else {
            let group = self.group.get(&spot).map(|&index| Ink::Group(index));
            self.inks.get(&spot).copied().or(group)
        }
    }

    /// A node's label with its marks, as in `(0):a!`.
    pub fn node(&self, labels: &[String], node: u32) -> (String, Ink) {
        let mut text = label(labels, node);
        if self.starts.contains(&node) {
            text = format!("({text})");
        }
        if self.goals.contains(&node) {
            text = format!("[{text}]");
        }
        text.extend(self.tags.get(&node).map(String::as_str));
        if let Some(&index) = self.group.get(&node) {
            text.extend([':', group_letter(index)]);
        }
        if self.blamed.contains(&node) {
            text.push('!');
        }
        (text, self.ink(node).unwrap_or(Ink::Strong))
    }
}

/// What `!` and the groups' letters stand for.
pub fn marks_key(answers: &[&Marks]) -> Vec<String> {
    let mut key = Vec::new();
    if answers.iter().any(|marks| !marks.blame.is_empty()) {
        key.push("! goes wrong here".into());
    }
    let groups = answers.iter().map(|marks| &marks.groups).max_by_key(|all| all.len());
    let named = groups.into_iter().flatten().enumerate().filter(|(_, group)| !group.1.is_empty());
    key.extend(named.take(5).enumerate().map(|(shown, (index, (name, _)))| match shown {
        4 => "and so on".into(),
        _ => format!("{}: {}", group_letter(index), one_line(name)),
    }));
    key
}

pub fn marks_of<'a>(overlays: &[Overlay<'a>]) -> Vec<&'a Marks> {
    overlays.iter().map(|overlay| overlay.marks).collect()
}

/// What the marks on nodes stand for.
pub fn nodes_key(overlays: &[Overlay]) -> Vec<String> {
    let ends = [(&overlays[0].starts, "( ) start"), (&overlays[0].goals, "[ ] goal")];
    let ends = ends.into_iter().filter(|end| !end.0.is_empty()).map(|end| end.1.into());
    ends.chain(marks_key(&marks_of(overlays))).collect()
}

pub fn group_letter(index: usize) -> char {
    (b'a' + (index % 26) as u8) as char
}

pub fn one_line(text: &str) -> String {
    inert(text).replace('\n', " ")
}

pub fn label(labels: &[String], node: u32) -> String {
    let label = labels.get(node as usize).map_or("?".into(), |label| one_line(label));
    console::truncate_str(&label, LONGEST_LABEL, "…").into_owned()
}
