//! An input and an answer as things to draw. A *spot* is a node's index, or `y * width + x`.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scene {
    pub space: Space,
    pub starts: Vec<u32>,
    pub goals: Vec<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Space {
    Graph {
        /// One for each node.
        labels: Vec<String>,
        /// An undirected graph lists each edge once.
        edges: Vec<Edge>,
        directed: bool,
    },
    /// A binary tree whose root, if it has one, is spot 0.
    Tree {
        labels: Vec<String>,
        /// Each node's left and right child.
        children: Vec<[Option<u32>; 2]>,
    },
    Grid {
        width: usize,
        /// An ASCII character for each cell: `#` is a wall, `.` is open, and others stand as they are.
        cells: String,
        /// The text of each cell, where one character is too little. Otherwise it is empty.
        labels: Vec<String>,
    },
}

impl Space {
    /// How many spots it has.
    pub fn size(&self) -> usize {
        match self {
            Self::Graph { labels, .. } | Self::Tree { labels, .. } => labels.len(),
            Self::Grid { cells, .. } => cells.len(),
        }
    }

    /// Whether it is a grid whose cells hold values, and are not only open or walls.
    pub fn is_lettered(&self) -> bool {
        matches!(self, Self::Grid { cells, .. } if cells.bytes().any(|cell| cell != b'.' && cell != b'#'))
    }

    /// A node's label, or a cell's `(x,y)`.
    pub fn name(&self, spot: u32) -> String {
        let spot = spot as usize;
        match self {
            Self::Grid { width, .. } => format!("({},{})", spot % width, spot / width),
            Self::Graph { labels, .. } | Self::Tree { labels, .. } => {
                labels.get(spot).map_or(spot.to_string(), String::clone)
            }
        }
    }
}

/// From, to, and the weight if it has one.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Edge(pub u32, pub u32, pub Option<i32>);

/// An answer or its proof, laid over a scene. A wrong answer may name spots that do not exist.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Marks {
    /// A walk. A cycle ends where it began.
    pub path: Vec<u32>,
    /// A visiting order.
    pub order: Vec<u32>,
    /// Named sets, such as two colours, islands or levels.
    pub groups: Vec<(String, Vec<u32>)>,
    /// Where the answer goes wrong.
    pub blame: Vec<u32>,
    /// What the marks show, where the answer's text does not say, as in "an odd cycle: 0 – 1 – 2 – 0".
    pub caption: String,
}

impl Marks {
    pub fn path(spots: impl IntoIterator<Item = usize>) -> Self {
        Self { path: to_spots(spots), ..Self::default() }
    }

    pub fn order(spots: impl IntoIterator<Item = usize>) -> Self {
        Self { order: to_spots(spots), ..Self::default() }
    }
}

/// An index too large to be a spot becomes one that no scene has.
pub fn to_spots(indices: impl IntoIterator<Item = usize>) -> Vec<u32> {
    indices.into_iter().map(|index| index.try_into().unwrap_or(u32::MAX)).collect()
}
