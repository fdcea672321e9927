//! A small graph as nodes and arrows.

use std::collections::BTreeMap;

use kata_report::Edge;

use super::lattice::{Lattice, Place};
use super::shape::Graph;
use crate::canvas::{Canvas, Ink, Room};
use crate::drawing::Drawing;
use crate::overlay::{Overlay, label, nodes_key};

const MOST_NODES: usize = 24;
/// More repeated edges than this would crowd the key.
const MOST_REMARKS: usize = 3;

/// The weights of the edges from one node to another, with `None` for each unweighted one.
type Bundles = BTreeMap<(u32, u32), Vec<Option<i32>>>;

pub struct Diagram<'a> {
    graph: Graph<'a>,
    bundles: Bundles,
    places: Vec<Place>,
    /// Columns and lines from one node to the next.
    pitch: (usize, usize),
    /// The column of the leftmost nodes' middles.
    margin: usize,
}

impl<'a> Diagram<'a> {
    pub fn new(graph: Graph<'a>, overlays: &[Overlay], room: Room) -> Option<Self> {
        let size = graph.labels.len();
        if size == 0 || size > MOST_NODES || graph.edges.len() > 8 * MOST_NODES {
            return None;
        }
        let mut bundles = Bundles::new();
        let mut neighbours = vec![Vec::new(); size];
        for &Edge(from, to, weight) in graph.edges {
            let ends = if graph.directed || from < to { (from, to) } else { (to, from) };
            bundles.entry(ends).or_default().push(weight);
            let (from, to) = (from as usize, to as usize);
            if from != to && !neighbours[from].contains(&to) {
                neighbours[from].push(to);
                neighbours[to].push(from);
            }
        }
        let mut diagram = Self { graph, bundles, places: Vec::new(), pitch: (0, 0), margin: 0 };
        if diagram.remarks().len() > MOST_REMARKS {
            return None;
        }

        let texts = overlays.iter().flat_map(|o| (0..size as u32).map(move |node| (o, node)));
        let widest = texts.map(|(o, node)| diagram.node(o, node).0.chars().count()).max()?;
        let weights = graph.edges.iter().filter_map(|edge| edge.2);
        let weight_width = weights.map(|weight| weight.to_string().len()).max();
        let (gap, lines) = weight_width.map_or((4, 3), |width| (width + 6, 4));
        diagram.pitch = ((widest + gap).next_multiple_of(2), lines);
        diagram.margin = widest.saturating_sub(1) / 2;
        let lattice = Lattice {
            columns: (room.width.checked_sub(widest)? / diagram.pitch.0 + 1) as i32,
            rows: (room.height.checked_sub(1)? / lines + 1).min(5) as i32,
            allows_crossings: weight_width.is_none(),
        };
        let start = overlays[0].starts.iter().min().map(|&node| node as usize);
        diagram.places = lattice.place(&neighbours, start.into_iter().chain(0..size))?;
        // A taller picture has room for a line between two arrowheads, to follow a walk by.
        let is_walked = overlays.iter().any(|o| !o.steps.is_empty());
        if is_walked && diagram.places.iter().all(|place| 4 * (place.1 as usize) < room.height) {
            diagram.pitch.1 = 4;
        }
        Some(diagram)
    }

    fn node(&self, overlay: &Overlay, node: u32) -> (String, Ink) {
        let (mut text, ink) = overlay.node(self.graph.labels, node);
        text.extend(self.bundles.contains_key(&(node, node)).then_some('↺'));
        (text, ink)
    }

    /// Whether one line, with at most one weight on it, says all about the edges between two nodes.
    fn is_simple(&self, from: u32, to: u32) -> bool {
        let [there, back] = [(from, to), (to, from)].map(|ends| self.bundles.get(&ends));
        match there.or(back).map(Vec::as_slice) {
            Some([Some(_)]) => from != to && there.zip(back).is_none_or(|(a, b)| a == b),
            _ => there.is_none_or(|bundle| bundle.len() == 1),
        }
    }

    /// The edges that the lines cannot show, in words.
    fn remarks(&self) -> Vec<String> {
        let remark = |(&(from, to), bundle): (&(u32, u32), &Vec<Option<i32>>)| {
            let weights: Vec<_> = bundle.iter().flatten().map(i32::to_string).collect();
            let detail = match (weights.len(), bundle.len()) {
                (0, 2) => "twice".into(),
                (0, times) => format!("{times} times"),
                _ => format!("weighs {}", weights.join(" and ")),
            };
            let [from, to] = [from, to].map(|node| label(self.graph.labels, node));
            format!("{from} {} {to} {detail}", self.graph.arrow())
        };
        self.bundles
            .iter()
            .filter(|(ends, _)| !self.is_simple(ends.0, ends.1))
            .map(remark)
            .collect()
    }

    fn middle(&self, node: u32) -> (usize, usize) {
        let (column, row) = self.places[node as usize];
        (self.margin + column as usize * self.pitch.0, row as usize * self.pitch.1)
    }

    /// The columns that a node's text fills.
    fn span(&self, overlay: &Overlay, node: u32) -> (usize, usize) {
        let width = self.node(overlay, node).0.chars().count();
        let left = self.middle(node).0.saturating_sub(width.saturating_sub(1) / 2);
        (left, left + width)
    }

    /// `first` is above `second`, or to its left in the same row.
    fn link(&self, canvas: &mut Canvas, overlay: &Overlay, first: u32, second: u32) {
        let ((x0, y0), (x1, y1)) = (self.middle(first), self.middle(second));
        let lines = y0 + 1..y1;
        // A thin line, a heavy one, and the heads at `first` and at `second`.
        let (cells, signs): (Vec<_>, _) = if y0 == y1 {
            let columns = self.span(overlay, first).1 + 1..self.span(overlay, second).0 - 1;
            (columns.map(|x| (x, y0)).collect(), ['─', '━', '◀', '▶'])
        } else if x0 == x1 {
            (lines.map(|y| (x0, y)).collect(), ['│', '┃', '▲', '▼'])
        } else if x0 < x1 {
            let cells = lines.map(|y| ((x0 + x1) / 2 + 2 * y - y0 - y1, y));
            (cells.collect(), ['╲', '▚', '↖', '↘'])
        } else {
            let cells = lines.map(|y| ((x0 + x1) / 2 + y0 + y1 - 2 * y, y));
            (cells.collect(), ['╱', '▞', '↗', '↙'])
        };

        let ways = [(second, first), (first, second)];
        let heads = ways.map(|way| self.graph.directed && self.bundles.contains_key(&way));
        let is_walked = (0..2)
            .any(|way| overlay.steps.contains(&ways[way]) && (heads[way] || !self.graph.directed));
        let ink = if is_walked { Ink::Path } else { Ink::Plain };
        for (index, &(x, y)) in cells.iter().enumerate() {
            let sign = match index {
                // With no room for both heads and a heavy line, the way that was walked wins.
                _ if is_walked && cells.len() == 2 && !overlay.steps.contains(&ways[index]) => {
                    signs[1]
                }
                0 if heads[0] => signs[2],
                _ if heads[1] && index + 1 == cells.len() => signs[3],
                _ => signs[usize::from(is_walked)],
            };
            canvas.put(x, y, sign, ink);
        }
        if let Some(weight) = ways.iter().find_map(|way| self.bundles.get(way)?[0])
            && self.is_simple(first, second)
        {
            let (text, (x, y)) = (weight.to_string(), cells[(cells.len() - 1) / 2]);
            canvas.write(x.saturating_sub((text.len() - 1) / 2), y, &text, ink);
        }
    }
}

impl Drawing for Diagram<'_> {
    fn is_whole(&self) -> bool {
        true
    }

    fn draw(&self, overlay: &Overlay) -> Canvas {
        let mut canvas = Canvas::default();
        for &(from, to) in self.bundles.keys().filter(|ends| ends.0 != ends.1) {
            let mut ends = [from, to];
            ends.sort_by_key(|&node| (self.middle(node).1, self.middle(node).0));
            self.link(&mut canvas, overlay, ends[0], ends[1]);
        }
        for node in 0..self.places.len() as u32 {
            let (text, ink) = self.node(overlay, node);
            canvas.write(self.span(overlay, node).0, self.middle(node).1, &text, ink);
        }
        canvas
    }

    fn key(&self, overlays: &[Overlay]) -> Vec<String> {
        let mut key = self.remarks();
        key.extend(nodes_key(overlays));
        if self.bundles.keys().any(|ends| ends.0 == ends.1) {
            key.push("↺ self-loop".into());
        }
        key
    }
}
