//! Tells which node or cell a value stands for. A solution says so nowhere, so this goes by what
//! its values can mean, and then by its names.

use std::collections::{HashMap, HashSet};

use kata_report::{Scene, Space};

use super::recording::Recording;
use super::term::Term;
use crate::probes::outline::{Outline, Take};

/// Names, or starts of names, of numbers that travel beside a node or a cell.
const NOT_PLACES: &str = "d k m n t w h dist* cost* time* step* depth* level* weight* price* \
    effort* height* width* len* rows cols stop* parent* prev* colo* size* count* total* est* left";
const MOST_SAMPLES: usize = 2000;
/// Nodes of equal value are told apart by what is below them, in a tree of up to this size.
const MOST_TOLD_APART: usize = 200;

/// Which of some numbers make a spot.
#[derive(Clone, Copy)]
enum Fields {
    One(usize),
    Cell { row: usize, column: usize },
}

pub struct Places<'a> {
    pub scene: &'a Scene,
    /// Absent where several nodes share a label.
    labelled: HashMap<String, Option<u32>>,
    /// The number that the solution uses for the first spot, if it uses numbers for spots.
    pub first: Option<i32>,
    /// The site whose takes are the search.
    pub search: Option<usize>,
    /// How to read the search's takes, and anything else with as many numbers.
    fields: Option<(usize, Fields)>,
    /// The solution gives a cell as x and y, and not as its row and column.
    is_x_column: bool,
}

impl<'a> Places<'a> {
    pub fn new(scene: &'a Scene, recording: &Recording, outline: &Outline, source: &str) -> Self {
        let mut places = Self {
            scene,
            labelled: labelled(&scene.space),
            first: first_number(&scene.space, recording),
            search: None,
            fields: None,
            is_x_column: source.contains("Coord") || source.contains("[y][x]"),
        };
        let mut best = None;
        for (index, site) in outline.sites.iter().enumerate() {
            let Some(take) = site.take else { continue };
            let events = recording.events.iter().filter(|event| event.site == index);
            let taken = events.map(|event| Vec::from_iter(recording.values_of(event, &site.bound)));
            let taken: Vec<_> = taken.take(MOST_SAMPLES).collect();
            let plain = taken.iter().take(1).flatten().filter(|it| !it.term.has_collection());
            let names: Vec<_> =
                plain.flat_map(|it| it.term.numbers(&it.name)).map(|it| it.0).collect();
            let samples = recording.takes().filter(|take| take.0 == index).map(|take| take.1);
            let fields = places.learn(&names, &Vec::from_iter(samples.take(MOST_SAMPLES)));
            // A loop over a list of edges is no search.
            let ends = names.iter().filter(|name| !is_no_place(name)).count();
            let is_edge =
                take == Take::Read && ends > 1 && matches!(scene.space, Space::Graph { .. });
            let fields = fields.filter(|_| !is_edge);
            let is_named = taken.iter().flatten().any(|it| places.by_label(&it.term).is_some());
            let rank = Some((take, taken.len()));
            if (is_named || fields.is_some()) && rank > best {
                (best, places.search, places.fields) = (rank, Some(index), fields);
            }
        }
        places
    }

    /// In the solution's own order: `(x,y)` or `[row][column]` for a cell.
    pub fn name(&self, spot: u32) -> String {
        match self.scene.space {
            Space::Grid { width, .. } if !self.is_x_column => {
                format!("[{}][{}]", spot as usize / width, spot as usize % width)
            }
            _ => self.scene.space.name(spot),
        }
    }

    fn learn(&self, names: &[&str], samples: &[&[i32]]) -> Option<(usize, Fields)> {
        let count = samples.first()?.len();
        let name = |at: usize| names.get(at).copied().unwrap_or("");
        let is_other = |at: usize| is_no_place(name(at));
        // Each with how well its names fit.
        let mut choices: Vec<_> =
            (0..count).map(|at| (Fields::One(at), 2 * u8::from(!is_other(at)))).collect();
        if matches!(self.scene.space, Space::Grid { .. }) && count > 1 {
            choices.clear();
            for at in 1..count {
                let is_turned = (self.is_x_column && name(at - 1).ends_with('x'))
                    || (name(at - 1).starts_with('c') && name(at).starts_with('r'));
                let (row, column) = if is_turned { (at, at - 1) } else { (at - 1, at) };
                let fit = 2 * u8::from(!is_other(row) && !is_other(column));
                choices.push((Fields::Cell { row, column }, fit + 1));
                choices.push((Fields::Cell { row: column, column: row }, fit));
            }
        }
        let score = |&(fields, fit): &(Fields, u8)| {
            let spots = samples.iter().filter_map(|numbers| self.read(fields, numbers));
            let distinct = spots.collect::<HashSet<_>>().len();
            (distinct > 0, fit / 2, distinct, fit)
        };
        let best = choices.into_iter().rev().max_by_key(score)?;
        score(&best).0.then_some((count, best.0))
    }

    fn read(&self, fields: Fields, numbers: &[i32]) -> Option<u32> {
        let index = |at: usize| usize::try_from(numbers.get(at)?.checked_sub(self.first?)?).ok();
        let spot = match (fields, &self.scene.space) {
            (Fields::Cell { row, column }, Space::Grid { width, .. }) => {
                index(row)? * width + index(column).filter(|column| column < width)?
            }
            (Fields::One(at), _) => index(at)?,
            _ => return None,
        };
        (spot < self.scene.space.size()).then_some(spot as u32)
    }

    pub fn of_numbers(&self, numbers: &[i32]) -> Option<u32> {
        let fields = match (self.fields, numbers.len(), &self.scene.space) {
            (Some((count, fields)), given, _) if given == count => fields,
            (Some((_, Fields::Cell { row, column })), 2, _) if column < row => {
                Fields::Cell { row: 1, column: 0 }
            }
            (_, 2, Space::Grid { .. }) => Fields::Cell { row: 0, column: 1 },
            (_, 1, Space::Graph { .. }) => Fields::One(0),
            _ => return None,
        };
        self.read(fields, numbers)
    }

    fn by_label(&self, term: &Term) -> Option<u32> {
        let find = |label: &str| self.labelled.get(label).copied().flatten();
        match term.bare() {
            node if node.is_node() => {
                find(node.field("val")?.name()).or_else(|| find(&node.leaves().join(" ")))
            }
            Term::Atom(text) if self.first.is_none() => {
                let is_name =
                    text.starts_with(['"', '\'']) || matches!(self.scene.space, Space::Tree { .. });
                find(term.leaves()[0]).filter(|_| is_name)
            }
            Term::Group { open: '(', items, .. } => {
                let is_named =
                    |it: &&Term| it.bare().is_node() || it.name().starts_with(['"', '\'']);
                items.iter().map(|item| &item.1).filter(is_named).find_map(|it| self.by_label(it))
            }
            _ => None,
        }
    }

    /// The spot that one value, or several that were bound together, stand for.
    pub fn of(&self, terms: &[&Term]) -> Option<u32> {
        if let Some(spot) = terms.iter().find_map(|term| self.by_label(term)) {
            return Some(spot);
        }
        let plain = terms.iter().filter(|term| !term.has_collection());
        let numbers: Vec<_> = plain.flat_map(|term| term.numbers("")).map(|it| it.1).collect();
        match terms {
            [only] if only.bare().name() == "Coord" => {
                self.read(Fields::Cell { row: 1, column: 0 }, &numbers)
            }
            _ => self.of_numbers(&numbers),
        }
    }
}

fn is_no_place(name: &str) -> bool {
    NOT_PLACES
        .split(' ')
        .any(|word| word.strip_suffix('*').map_or(name == word, |it| name.starts_with(it)))
}

fn labelled(space: &Space) -> HashMap<String, Option<u32>> {
    let mut names = match space {
        Space::Graph { labels, .. } | Space::Tree { labels, .. } => {
            Vec::from_iter(labels.iter().cloned().zip(0..))
        }
        Space::Grid { .. } => Vec::new(),
    };
    if let Space::Tree { labels, children } = space
        && labels.len() <= MOST_TOLD_APART
    {
        names.extend(
            (0..labels.len() as u32).map(|node| (subtree(labels, children, Some(node)), node)),
        );
    }
    let mut labelled = HashMap::new();
    for (name, spot) in names {
        labelled.entry(name).and_modify(|shared| *shared = None).or_insert(Some(spot));
    }
    labelled
}

/// The leaves of a `TreeNode`'s `Debug` text.
fn subtree(labels: &[String], children: &[[Option<u32>; 2]], node: Option<u32>) -> String {
    let Some(node) = node.map(|node| node as usize) else { return "None".into() };
    let [left, right] = children[node].map(|child| subtree(labels, children, child));
    format!("{} {left} {right}", labels[node])
}

/// Where the input counts from 1, a solution may do so too, or subtract 1 first.
fn first_number(space: &Space, recording: &Recording) -> Option<i32> {
    let labels = match space {
        Space::Grid { .. } => return Some(0),
        Space::Tree { .. } => return None,
        Space::Graph { labels, .. } => labels,
    };
    let first: i32 = labels.first()?.parse().ok()?;
    if !labels.iter().zip(first..).all(|(label, number)| label.parse() == Ok(number)) {
        return None;
    }
    // A list that only passes through a length is no table.
    let mut lengths: HashMap<&str, HashSet<usize>> = HashMap::new();
    let parameters = recording.events.first().map_or(0, |entry| entry.values.len());
    for reading in recording.readings.iter().skip(parameters).filter(|it| it.term.is_list()) {
        lengths.entry(&reading.name).or_default().insert(reading.term.items().len());
    }
    let has_table = |length| lengths.values().any(|seen| *seen == HashSet::from([length]));
    Some(if has_table(labels.len()) && !has_table(labels.len() + 1) { 0 } else { first })
}
