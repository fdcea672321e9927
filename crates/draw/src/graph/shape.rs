//! The graph of a scene.

use kata_report::Edge;

#[derive(Clone, Copy)]
pub struct Graph<'a> {
    pub labels: &'a [String],
    pub edges: &'a [Edge],
    pub directed: bool,
}

impl Graph<'_> {
    pub fn arrow(&self) -> char {
        if self.directed { '→' } else { '–' }
    }
}
