//! A graph as a row of neighbours for each node, set in columns.

use kata_report::Edge;
use kata_report::words::count;

use super::shape::Graph;
use crate::canvas::{Canvas, Ink, Room};
use crate::drawing::Drawing;
use crate::overlay::{Overlay, label, nodes_key};

const GAP: usize = 4;

pub struct Rows<'a> {
    graph: Graph<'a>,
    /// The first nodes' neighbours, each with its text.
    lists: Vec<Vec<(u32, String)>>,
    label_width: usize,
    column_width: usize,
    height: usize,
}

impl<'a> Rows<'a> {
    pub fn new(graph: Graph<'a>, overlays: &[Overlay], room: Room) -> Self {
        let height = room.height.max(1);
        let mut lists = vec![Vec::new(); graph.labels.len().min(height * (room.width / 8).max(1))];
        for &Edge(from, to, weight) in graph.edges {
            let back = (!graph.directed && from != to).then_some((to, from));
            for (from, to) in [(from, to)].into_iter().chain(back) {
                if let Some(list) = lists.get_mut(from as usize).filter(|l| l.len() < room.width) {
                    let weight = weight.map_or(String::new(), |weight| format!("({weight})"));
                    list.push((to, label(graph.labels, to) + &weight));
                }
            }
        }
        let widths = (0..lists.len() as u32).flat_map(|node| {
            overlays.iter().map(move |overlay| overlay.node(graph.labels, node).0.chars().count())
        });
        let label_width = widths.max().unwrap_or(0);
        let length =
            |list: &Vec<(u32, String)>| list.iter().map(|to| to.1.chars().count() + 1).sum();
        let column_width = label_width + 2 + lists.iter().map(length).max().unwrap_or(0usize) + GAP;
        let columns = ((room.width + GAP) / column_width).max(1);
        lists.truncate(columns * height);
        let height = lists.len().div_ceil(lists.len().div_ceil(height).max(1));
        Self { graph, lists, label_width, column_width, height }
    }
}

impl Drawing for Rows<'_> {
    fn is_whole(&self) -> bool {
        false
    }

    fn draw(&self, overlay: &Overlay) -> Canvas {
        let mut canvas = Canvas::default();
        for (node, list) in self.lists.iter().enumerate() {
            let (left, y) = (node / self.height * self.column_width, node % self.height);
            let (text, ink) = overlay.node(self.graph.labels, node as u32);
            let mut x = left + self.label_width;
            canvas.write(x.saturating_sub(text.chars().count()), y, &text, ink);
            canvas.put(x + 1, y, self.graph.arrow(), Ink::Faint);
            x += 2;
            for (to, text) in list {
                let walked = overlay.steps.contains(&(node as u32, *to));
                x = canvas.write(x + 1, y, text, if walked { Ink::Path } else { Ink::Plain });
            }
        }
        canvas
    }

    fn key(&self, overlays: &[Overlay]) -> Vec<String> {
        let hidden = self.graph.labels.len() - self.lists.len();
        let hidden = (hidden > 0).then(|| format!("… and {}", count(hidden, "more node")));
        hidden.into_iter().chain(nodes_key(overlays)).collect()
    }
}
