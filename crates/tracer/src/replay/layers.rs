//! Lays values that are shaped like the input over its nodes or cells.

use std::collections::HashMap;

use kata_report::{Layer, Space};

use super::places::Places;
use super::recording::Reading;
use super::term::Term;

/// What a table of nodes holds before it is filled in.
const BLANKS: [&str; 4] = ["false", "None", "MAX", "-1"];
const LONGEST_TAG: usize = 6;
const LONGEST_CHAIN: usize = 999;

/// One for each reading. A name is drawn in one way throughout, or not at all.
pub fn layers(readings: &[Reading], places: &Places) -> Vec<Option<Layer>> {
    let mut histories: HashMap<&str, Vec<usize>> = HashMap::new();
    for (index, reading) in readings.iter().enumerate() {
        histories.entry(&reading.name).or_default().push(index);
    }
    let mut layers = vec![None; readings.len()];
    for history in histories.into_values() {
        let terms: Vec<_> = history.iter().map(|&index| readings[index].term.bare()).collect();
        // One that never changes is the input, or a constant.
        if terms.iter().any(|term| term.is_cut()) || terms.iter().all(|term| *term == terms[0]) {
            continue;
        }
        let is_steady = terms.iter().all(|term| term.items().len() == terms[0].items().len());
        let blank = entries(terms[0], places).filter(|_| is_steady);
        let drawn = terms.iter().map(|&term| match &blank {
            Some(blank) => Some(table(&entries(term, places)?, blank, places)),
            None if term.is_set_or_map() => Some(table(&keyed(term, places)?, &[], places)),
            None => listed(term, places).map(Layer::List),
        });
        let drawn = drawn.collect::<Option<Vec<_>>>().unwrap_or_default();
        history.iter().zip(drawn).for_each(|(&index, layer)| layers[index] = Some(layer));
    }
    layers
}

type Entries<'a> = Vec<(u32, Option<&'a Term>)>;

/// A list with a place for each spot, flat or in rows.
fn entries<'a>(list: &'a Term, places: &Places) -> Option<Entries<'a>> {
    let values = |list: &'a Term| list.items().iter().map(|item| Some(&item.1));
    let (space, length) = (&places.scene.space, list.items().len());
    let entries: Entries = match space {
        _ if !list.is_list() => return None,
        Space::Grid { width, .. } if list.items().first()?.1.is_list() => {
            let (width, height) = (*width, space.size() / width);
            let (outer, inner) = match (length, list.items()[0].1.items().len()) {
                sides if sides == (height, width) => (width, 1),
                sides if sides == (width, height) => (1, width),
                _ => return None,
            };
            let lines = list.items().iter().enumerate();
            let cells = lines.flat_map(|(i, line)| {
                values(&line.1)
                    .enumerate()
                    .map(move |(j, cell)| ((i * outer + j * inner) as u32, cell))
            });
            cells.filter(|cell| (cell.0 as usize) < space.size()).collect()
        }
        Space::Grid { .. } if length != space.size() => return None,
        _ => (0..)
            .zip(values(list).skip(usize::try_from(places.first?).ok()?).take(space.size()))
            .collect(),
    };
    let is_plain = entries.iter().filter_map(|entry| entry.1).all(|term| !term.has_collection());
    (is_plain && entries.len() == space.size()).then_some(entries)
}

/// A set's members have no value.
fn keyed<'a>(map: &'a Term, places: &Places) -> Option<Entries<'a>> {
    let entry = |(key, value): &'a (Option<Term>, Term)| match key {
        Some(_) if value.has_collection() => None,
        Some(key) => Some((places.of(&[key])?, Some(value))),
        None => Some((places.of(&[value])?, None)),
    };
    map.items().iter().map(entry).collect()
}

fn listed(list: &Term, places: &Places) -> Option<Vec<u32>> {
    let mut spots = Vec::new();
    for (_, item) in list.is_list().then(|| list.items())? {
        match places.of(&[item]) {
            Some(spot) => spots.push(spot),
            None if item.name() == "None" => {}
            // A cell as `[row, column]`, or else the levels of a tree.
            None if matches!(places.scene.space, Space::Grid { .. }) => {
                spots.push(places.of(&Vec::from_iter(item.items().iter().map(|part| &part.1)))?);
            }
            None if matches!(places.scene.space, Space::Tree { .. }) => {
                spots.extend(listed(item, places)?)
            }
            None => return None,
        }
    }
    Some(spots)
}

fn table(entries: &Entries, blank: &[(u32, Option<&Term>)], places: &Places) -> Layer {
    let width = match places.scene.space {
        Space::Grid { width, .. } => Some(width),
        _ => None,
    };
    let is_filled = |(index, entry): &(usize, &(u32, Option<&Term>))| match width {
        Some(_) => blank.get(*index) != Some(entry),
        None => entry.1.is_none_or(|term| !BLANKS.contains(&&*term.to_string())),
    };
    let filled: Vec<_> = entries.iter().enumerate().filter(is_filled).map(|it| *it.1).collect();
    let pointed = |&(spot, term): &(u32, Option<&Term>)| {
        let term = term.filter(|term| term.leaves().len() == 2 && width.is_some())?;
        Some((spot, places.of(&[term])?))
    };
    let parents: HashMap<u32, u32> = filled.iter().filter_map(pointed).collect();
    let tag = |(spot, term): (u32, Option<&Term>)| {
        let text = term.map_or("true".into(), |term| term.bare().to_string());
        let tag = match (width.filter(|_| parents.contains_key(&spot)), &*text) {
            (Some(width), _) => way_back(spot, &parents, width),
            (_, "true") => "✓".into(),
            (_, "false" | "None") => "○".into(),
            _ if text.chars().count() > LONGEST_TAG => {
                text.chars().take(LONGEST_TAG - 1).chain(['…']).collect()
            }
            _ => text.trim_matches(['"', '\'']).into(),
        };
        (spot, tag)
    };
    Layer::Table(filled.into_iter().map(tag).collect())
}

/// An arrow to a cell's parent, and how many parents lead back to the start.
fn way_back(spot: u32, parents: &HashMap<u32, u32>, width: usize) -> String {
    let chain =
        std::iter::successors(Some(spot), |at| parents.get(at).copied().filter(|up| up != at));
    let distance = chain.skip(1).take(LONGEST_CHAIN).count();
    let (from, to) = (spot as usize, parents[&spot] as usize);
    let way = |from: usize, to: usize| (to.cmp(&from) as isize + 1) as usize;
    let arrows = ["↖", "↑", "↗", "←", "", "→", "↙", "↓", "↘"];
    let arrow = arrows[3 * way(from / width, to / width) + way(from % width, to % width)];
    if distance < LONGEST_CHAIN { format!("{arrow}{distance}") } else { format!("{arrow}?") }
}
