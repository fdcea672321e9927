//! A scene fitted to its room once, so that every answer is drawn on the same layout.

use kata_report::{Scene, Space};

use crate::canvas::Room;
use crate::drawing::Drawing;
use crate::graph::{Diagram, Graph, Rows};
use crate::grid::Window;
use crate::overlay::Overlay;
use crate::tree::Tree;

/// Leaves space for the marks of each of `overlays`, of which there is at least one.
pub fn fit<'a>(scene: &'a Scene, overlays: &[Overlay], room: Room) -> Box<dyn Drawing + 'a> {
    match &scene.space {
        Space::Graph { labels, edges, directed } => {
            let graph = Graph { labels, edges, directed: *directed };
            match Diagram::new(graph, overlays, room) {
                Some(diagram) => Box::new(diagram),
                None => Box::new(Rows::new(graph, overlays, room)),
            }
        }
        Space::Tree { labels, children } => Box::new(Tree::new(labels, children, overlays, room)),
        Space::Grid { width, cells, labels } => Box::new(Window::new(
            *width,
            cells,
            labels,
            scene.space.is_lettered() || !labels.is_empty(),
            &overlays[0],
            room,
        )),
    }
}
