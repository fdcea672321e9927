//! The input, with the variables of one step drawn on it.

use std::collections::HashMap;

use kata_report::{Layer, Marks, Scene, Space};

use super::map::Map;
use super::playhead::Playhead;
use super::story::Story;
use crate::canvas::{Canvas, Ink, Room};
use crate::drawing::Drawing;
use crate::overlay::{Overlay, one_line};
use crate::picture;

/// Larger graphs and grids show the wave, and no variables.
const MOST_NODES: usize = 60;
const MOST_CELLS: usize = 400;

pub struct Sketch<'a> {
    story: Story<'a>,
    room: Room,
    wave: Vec<u32>,
    flood: Vec<u32>,
    /// The most characters that any step adds to a spot.
    widest_tag: usize,
    layout: Layout<'a>,
}

enum Layout<'a> {
    Nodes(Box<dyn Drawing + 'a>),
    Cells,
    Map(Map),
}

impl<'a> Sketch<'a> {
    pub fn new(story: Story<'a>, room: Room) -> Self {
        let (scene, replay) = (&story.trace.scene, &story.run.replay);
        let (wave, flood) = (replay.wave.to_vec(), story.flood());
        let is_large = match scene.space {
            Space::Grid { .. } => scene.space.size() > MOST_CELLS,
            Space::Graph { .. } => scene.space.size() > MOST_NODES || story.trace.omits_edges,
            Space::Tree { .. } => false,
        };
        let layout =
            if is_large { Layout::Map(Map::new(&story, &wave, room)) } else { Layout::Cells };
        let mut sketch = Self { story, room, wave, flood, widest_tag: 0, layout };
        if is_large {
            return sketch;
        }
        let widest = |is_table| {
            let layers = replay.values.iter().filter_map(|value| value.layer.as_ref());
            let layers = layers.filter(|layer| matches!(layer, Layer::Table(_)) == is_table);
            layers.flat_map(|layer| sketch.tags(layer)).map(|tag| tag.1.chars().count()).max()
        };
        sketch.widest_tag = [true, false].into_iter().filter_map(widest).sum();
        sketch.widest_tag += usize::from(replay.marks_repeats);
        if !sketch.is_grid() {
            let marks = story.answer().map(|answer| answer.marks.clone()).unwrap_or_default();
            let mut widest = Overlay::new(scene, &marks);
            let tag = "x".repeat(sketch.widest_tag);
            widest.tags = (0..scene.space.size() as u32).map(|node| (node, tag.clone())).collect();
            sketch.layout = Layout::Nodes(picture::fit(scene, &[widest], room));
        }
        sketch
    }

    fn is_grid(&self) -> bool {
        matches!(self.story.trace.scene.space, Space::Grid { .. })
    }

    /// What a variable adds to each spot: a table its entry, and a list the first place in it.
    fn tags(&self, layer: &Layer) -> HashMap<u32, String> {
        let is_plain = self.is_grid() && !self.story.trace.scene.space.is_lettered();
        let entry = |text: &str| match text.starts_with(|first: char| first.is_ascii()) && !is_plain
        {
            true => format!("={}", one_line(text)),
            false => one_line(text),
        };
        match layer {
            Layer::Table(entries) => {
                entries.iter().map(|(spot, text)| (*spot, entry(text))).collect()
            }
            Layer::List(spots) => {
                spots.iter().enumerate().rev().map(|(at, &spot)| (spot, superscript(at))).collect()
            }
        }
    }

    /// The picture, and what its signs mean.
    pub fn draw(&self, playhead: &Playhead) -> (Canvas, Vec<String>) {
        let (scene, replay) = (&self.story.trace.scene, &self.story.run.replay);
        let step = &replay.steps[playhead.step];
        let [table, list] = [true, false].map(|is_table| playhead.drawn(replay, is_table));
        let mut marks = self.story.answer().map(|answer| answer.marks.clone()).unwrap_or_default();
        if playhead.step + 1 < replay.steps.len() {
            marks.blame.retain(|_| playhead.step >= replay.focus);
            marks = Marks { blame: marks.blame, ..Marks::default() };
        }
        marks.groups.retain(|_| table.is_none());
        // A path that is drawn needs no numbers.
        let list = list.filter(|_| marks.path.is_empty());
        if let Layout::Map(map) = &self.layout {
            let is_blank = self.wave.is_empty() && !self.is_grid();
            return if is_blank {
                Default::default()
            } else {
                (map.draw(step.wave, &marks), map.key.clone())
            };
        }

        let (mut overlay, mut key) = (Overlay::new(scene, &marks), Vec::new());
        overlay.front = step.spot;
        for (value, ink) in [(table, Ink::Group(0)), (list, Ink::Group(2))] {
            let Some((value, layer)) = value.and_then(|it| Some((it, it.layer.as_ref()?))) else {
                continue;
            };
            let tags = self.tags(layer);
            let sign = tags.iter().min().map(|tag| tag.1);
            key.extend(sign.map(|sign| match layer {
                Layer::Table(_) if sign.starts_with('=') => format!("= value in {}", value.name),
                Layer::Table(_)
                    if tags.values().any(|tag| tag.starts_with(['←', '↑', '→', '↓'])) =>
                {
                    format!("←2 {} and distance", value.name)
                }
                Layer::Table(_) => format!("{sign} {}", value.name),
                Layer::List(_) => format!("⁰¹ index in {}", value.name),
            }));
            for (spot, tag) in tags {
                *overlay.tags.entry(spot).or_default() += &tag;
                overlay.inks.insert(spot, ink);
            }
        }
        let mut times = HashMap::new();
        self.wave[..step.wave].iter().for_each(|spot| *times.entry(*spot).or_insert(0) += 1);
        let repeated = times.iter().filter(|spot| *spot.1 > 1 && replay.marks_repeats);
        key.extend(repeated.clone().next().map(|_| "× taken again".into()));
        for (&spot, _) in repeated {
            overlay.tags.entry(spot).or_default().push('×');
            overlay.inks.insert(spot, Ink::Repeat);
        }
        let is_last = playhead.step + 1 == replay.steps.len();
        for &spot in self.flood.iter().filter(|spot| is_last && !times.contains_key(spot)) {
            overlay.tags.entry(spot).or_insert("~".into());
        }
        key.extend(overlay.tags.values().find(|tag| *tag == "~").map(|_| "~ BFS takes it".into()));

        let labelled = self.labelled(&overlay);
        let cells =
            labelled.as_ref().map(|scene| picture::fit(scene, &[overlay.clone()], self.room));
        let drawing = match (&self.layout, &cells) {
            (Layout::Nodes(drawing), _) | (_, Some(drawing)) => drawing,
            _ => return (Canvas::default(), key),
        };
        let canvas = drawing.draw(&overlay);
        key.extend(drawing.key(&[overlay]));
        key.sort_by_key(|entry| entry.starts_with(['(', '[']));
        (canvas, key)
    }

    /// A grid whose cells are labelled with their tags.
    fn labelled(&self, overlay: &Overlay) -> Option<Scene> {
        let scene = &self.story.trace.scene;
        let Space::Grid { width, cells, labels } = &scene.space else { return None };
        let is_lettered = scene.space.is_lettered();
        let own_width = labels.iter().map(|label| label.chars().count()).max().unwrap_or(1);
        let room = (usize::from(is_lettered) * own_width + self.widest_tag).max(1);
        let label = |(spot, cell): (usize, char)| {
            let own = labels.get(spot).cloned().unwrap_or(cell.to_string().replace('.', "·"));
            let text = match (overlay.tags.get(&(spot as u32)), is_lettered) {
                (tag, true) => format!("{own:>own_width$}{}", tag.map_or("", |tag| tag)),
                (Some(tag), false) if cell != '#' => tag.clone(),
                (Some(tag), false) => format!("#{tag}"),
                (None, false) => own.replace('#', &"█".repeat(room)),
            };
            format!("{text:room$}")
        };
        let labels = cells.chars().enumerate().map(label).collect();
        Some(Scene {
            space: Space::Grid { width: *width, cells: cells.clone(), labels },
            ..scene.clone()
        })
    }
}

fn superscript(number: usize) -> String {
    let digits = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    number.to_string().bytes().map(|digit| digits[usize::from(digit - b'0')]).collect()
}
