//! A binary tree, a line for each level.

use kata_report::words::count;

use crate::canvas::{Canvas, Ink, Room};
use crate::drawing::Drawing;
use crate::overlay::{Overlay, nodes_key};

pub struct Tree<'a> {
    labels: &'a [String],
    children: &'a [[Option<u32>; 2]],
    levels: usize,
    hidden: usize,
}

/// The drawing so far. Nodes take their columns from left to right.
#[derive(Default)]
struct Sheet {
    canvas: Canvas,
    free_column: usize,
    nodes: usize,
}

impl<'a> Tree<'a> {
    pub fn new(
        labels: &'a [String],
        children: &'a [[Option<u32>; 2]],
        overlays: &[Overlay],
        room: Room,
    ) -> Self {
        let mut tree = Self { labels, children, levels: 1, hidden: 0 };
        let fits = |tree: &Self| overlays.iter().all(|o| tree.draw(o).width() <= room.width);
        while tree.levels < room.height && fits(&Self { levels: tree.levels + 1, ..tree }) {
            tree.levels += 1;
        }
        Self { hidden: labels.len().saturating_sub(tree.sheet(&overlays[0]).nodes), ..tree }
    }

    fn sheet(&self, overlay: &Overlay) -> Sheet {
        let mut sheet = Sheet::default();
        if self.labels.is_empty() {
            sheet.canvas.write(0, 0, "(an empty tree)", Ink::Faint);
        } else {
            self.subtree(0, 0, overlay, &mut sheet);
        }
        sheet
    }

    /// Returns the middle column of the node's label.
    fn subtree(&self, node: u32, level: usize, overlay: &Overlay, sheet: &mut Sheet) -> usize {
        let (mut text, ink) = overlay.node(self.labels, node);
        let mut children = self.children[node as usize];
        if level + 1 == self.levels && children != [None; 2] {
            text.push('…');
            children = [None; 2];
        }
        let branch = |child: u32, signs: [&'static str; 2]| {
            let walked = [(node, child), (child, node)].iter().any(|s| overlay.steps.contains(s));
            if walked { (signs[1], "━", Ink::Path) } else { (signs[0], "─", Ink::Plain) }
        };
        sheet.nodes += 1;
        if let Some(child) = children[0] {
            let x = self.subtree(child, level + 1, overlay, sheet);
            let (corner, line, ink) = branch(child, ["┌", "┏"]);
            let line = line.repeat(sheet.free_column - x - 1);
            sheet.canvas.write(x, level, &format!("{corner}{line}"), ink);
        }
        let left = sheet.free_column;
        let right = sheet.canvas.write(left, level, &text, ink);
        sheet.free_column = right + 1;
        if let Some(child) = children[1] {
            let x = self.subtree(child, level + 1, overlay, sheet);
            let (corner, line, ink) = branch(child, ["┐", "┓"]);
            sheet.canvas.write(right, level, &format!("{}{corner}", line.repeat(x - right)), ink);
        }
        (left + right.max(left + 1) - 1) / 2
    }
}

impl Drawing for Tree<'_> {
    fn is_whole(&self) -> bool {
        self.hidden == 0
    }

    fn draw(&self, overlay: &Overlay) -> Canvas {
        self.sheet(overlay).canvas
    }

    fn key(&self, overlays: &[Overlay]) -> Vec<String> {
        let hidden = (self.hidden > 0).then(|| format!("… {}", count(self.hidden, "deeper node")));
        hidden.into_iter().chain(nodes_key(overlays)).collect()
    }
}
