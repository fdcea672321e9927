//! The kind whose cells are open or walls.

use kata_judge::prelude::*;
use kata_judge::reader::{Refusal, Source};

use super::layout::{MOST_CELLS, Maze, OPEN, WALL};
use super::{generate, text};

#[derive(Clone, Copy)]
pub struct Mazes {
    /// The name of the grid in an input.
    pub name: &'static str,
    /// The name and the largest value of [`Maze::breaks`], which `call` then takes last.
    pub breaks: Option<(&'static str, usize)>,
}

impl Mazes {
    pub const GRID: Self = Self { name: "grid", breaks: None };

    fn most_breaks(&self) -> usize {
        self.breaks.map_or(0, |(_, most)| most)
    }
}

impl Kind for Mazes {
    type Input = Maze;

    fn unit(&self) -> &'static str {
        "cell"
    }

    fn largest(&self) -> usize {
        MOST_CELLS
    }

    fn read(&self, source: &Source) -> Result<Maze, Refusal> {
        text::read(source, self.name, self.breaks.map(|(name, _)| name))
    }

    fn print(&self, maze: &Maze) -> String {
        let breaks = self.breaks.map(|(name, _)| format!(", {name} = {}", maze.breaks));
        format!("{} = {}{}", self.name, text::print(maze), breaks.unwrap_or_default())
    }

    fn encode(&self, maze: &Maze) -> Vec<u8> {
        let mut bytes = maze.encode();
        bytes.extend(self.breaks.iter().flat_map(|_| (maze.breaks as u64).to_le_bytes()));
        bytes
    }

    fn size(&self, maze: &Maze) -> usize {
        maze.size()
    }

    fn work(&self, maze: &Maze) -> usize {
        maze.size() * (maze.breaks.min(self.most_breaks()) + 1)
    }

    fn summary(&self, maze: &Maze) -> String {
        maze.board.summary()
    }

    fn check_rules(&self, maze: &Maze) -> Result<(), String> {
        for (which, spot) in [("start", maze.start), ("end", maze.end)] {
            if maze.board.cells[spot] == WALL {
                let cell = maze.board.name(spot);
                return Err(format!(
                    "the {which} {cell} is in a wall; choose another with --from or --to"
                ));
            }
        }
        Ok(())
    }

    fn within_bounds(&self, maze: &Maze) -> bool {
        maze.breaks <= self.most_breaks()
    }

    fn smaller<'a>(&'a self, maze: &'a Maze) -> Box<dyn Iterator<Item = Maze> + 'a> {
        let fewer_breaks = (0..maze.breaks).map(|breaks| Maze { breaks, ..maze.clone() });
        Box::new(fewer_breaks.chain(maze.smaller(OPEN)))
    }

    fn scene(&self, maze: &Maze) -> Scene {
        maze.scene(maze.board.letter_space())
    }

    /// A search may begin at either end.
    fn explored(&self, maze: &Maze) -> usize {
        let reached = |maze: &Maze| maze.reached_in(&maze.distances());
        reached(maze).max(reached(&maze.reversed()))
    }

    fn tiny(&self) -> Vec<Maze> {
        generate::tiny(self.most_breaks().min(2))
    }

    fn random(&self, size: usize, rng: &mut Rng) -> Maze {
        generate::random(size, rng)
    }

    /// A best-first search goes wrong only where there is room for rival routes.
    fn random_sizes(&self) -> Vec<(usize, usize)> {
        vec![(20, 600), (64, 300), (256, 100), (1600, 16)]
    }
}
