//! Large inputs for `run` and `trace`.

use serde::Deserialize;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LargeInput {
    /// A square with this side.
    Maze(usize),
    /// Neighbour lists of this many nodes, with two edges for each.
    Graph(usize),
}

impl LargeInput {
    pub fn text(self) -> String {
        match self {
            Self::Maze(side) => winding_maze(side),
            Self::Graph(nodes) => {
                let list = |node| format!("[{},{}]", (node + 1) % nodes, node * 7919 % nodes);
                format!("graph = [{}]", (0..nodes).map(list).collect::<Vec<_>>().join(","))
            }
        }
    }
}

/// Corridors 31 cells wide that wind through the whole square, so that a search sees all of it.
fn winding_maze(side: usize) -> String {
    let cell = |x: usize, y: usize| {
        let in_gap = if y % 64 == 31 { x + 31 >= side } else { x < 31 };
        match (x, y) {
            (0, 0) => 'S',
            _ if x + 1 == side && y + 1 == side => 'E',
            _ if y % 32 == 31 && y + 1 < side && !in_gap => '#',
            _ => '.',
        }
    };
    (0..side).flat_map(|y| (0..side).map(move |x| cell(x, y)).chain(['\n'])).collect()
}
