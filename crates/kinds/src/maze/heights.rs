//! The kind whose cells are heights, where a step may rise by one at most.

use kata_judge::prelude::*;
use kata_judge::reader::{END_NAMES, Refusal, START_NAMES, Source};

use super::layout::{MOST_CELLS, Maze};
use super::text::{cell_given, find_only};
use crate::board::{Alphabet, Board, UNREACHED};

pub const TOP: i32 = 25;
const EXAMPLE: &str =
    "`heights = Sbc/Eed`, or `heights = [[0,1],[3,2]], start = (0,0), end = (0,1)`";
const HEIGHTS: Alphabet = Alphabet {
    letter: |letter| match letter {
        'a'..='z' => Some(letter as i32 - 'a' as i32),
        'S' | 'E' => Some(letter as i32),
        _ => None,
    },
    numbers: Some(0..=TOP),
    legend: "heights from 0 to 25, or small letters `a` to `z` for them and `S` and `E` for the ends",
};

#[derive(Clone)]
pub struct Hills {
    pub map: Maze,
    /// Any of the lowest cells then takes the place of the map's start.
    pub from_lowest: bool,
}

pub fn can_step(from: i32, to: i32) -> bool {
    to <= from + 1
}

impl Hills {
    /// Where a route may begin.
    pub fn starts(&self) -> Vec<usize> {
        let mut levels = (0..=TOP).map(|height| self.map.board.spots_of(height));
        let lowest = self.from_lowest.then(|| levels.find(|spots| !spots.is_empty()));
        lowest.flatten().unwrap_or(vec![self.map.start])
    }

    pub fn distances(&self) -> Vec<u32> {
        self.map.board.distances(&self.starts(), can_step)
    }

    pub fn steps(&self) -> Option<usize> {
        self.map.steps_in(&self.distances())
    }

    pub fn steps_from(&self, starts: &[usize]) -> Option<usize> {
        self.map.steps_in(&self.map.board.distances(starts, can_step))
    }

    /// A shortest route, or else every cell that can be reached. The caption completes "there is …".
    pub fn proof(&self) -> Marks {
        let distances = self.distances();
        let Some(route) = self.map.route_in(&distances, &can_step) else {
            let reached = (0..distances.len()).filter(|&spot| distances[spot] != UNREACHED);
            let origin = if self.from_lowest { "any lowest cell" } else { "the start" };
            let groups = vec![("within reach".into(), to_spots(reached))];
            return Marks {
                groups,
                caption: format!("no route from {origin}"),
                ..Marks::default()
            };
        };
        let origin = if self.from_lowest { "the lowest cell" } else { "the start" };
        let (steps, first) = (words::count(route.len() - 1, "step"), self.map.board.name(route[0]));
        Marks {
            caption: format!("a shortest route of {steps} from {origin} {first}"),
            ..Marks::path(route)
        }
    }

    /// Its heights as letters, from `zero` on.
    fn lettered(&self, zero: char) -> Board {
        let board = &self.map.board;
        Board { cells: board.cells.iter().map(|height| height + zero as i32).collect(), ..*board }
    }
}

pub struct HeightMaps;

impl Kind for HeightMaps {
    type Input = Hills;

    fn unit(&self) -> &'static str {
        "cell"
    }

    fn largest(&self) -> usize {
        MOST_CELLS
    }

    fn read(&self, source: &Source) -> Result<Hills, Refusal> {
        let (mut board, mut fields) =
            HEIGHTS.read(source.text, &["heights", "map", "grid"], EXAMPLE)?;
        let marked = (find_only(&mut board, 'S', 0)?, find_only(&mut board, 'E', TOP)?);
        let (written, last) = (fields.take(START_NAMES), board.cells.len() - 1);
        let word = written.as_ref().and_then(|start| start.word("").ok());
        let from_lowest = source
            .from
            .or(word.as_deref())
            .is_some_and(|it| it.trim().eq_ignore_ascii_case("lowest"));
        let end =
            cell_given(&board, fields.take(END_NAMES), "end", "--to", source.to)?.or(marked.1);
        let start = match from_lowest {
            true => end.and(Some(0)),
            false => cell_given(&board, written, "start", "--from", source.from)?.or(marked.0),
        };
        fields.finish(EXAMPLE)?;
        let (start, end) = match (start, end) {
            (Some(start), Some(end)) => (start, end),
            (None, None) => (0, last),
            (None, _) => {
                Err("the map has an end but no start; give one with --from x,y or --from lowest")?
            }
            (_, None) => Err("the map has a start but no end; give one with --to x,y")?,
        };
        Ok(Hills { map: Maze::between(board, start, end), from_lowest })
    }

    /// A small map is printed as the numbers that a solution is given.
    fn print(&self, hills: &Hills) -> String {
        let Maze { board, start, end, .. } = &hills.map;
        let rows = if board.cells.len() <= 60 {
            board.print_numbers()
        } else {
            hills.lettered('a').print_rows()
        };
        let start = if hills.from_lowest { "lowest".into() } else { board.name(*start) };
        format!("heights = {rows}, start = {start}, end = {}", board.name(*end))
    }

    fn encode(&self, hills: &Hills) -> Vec<u8> {
        let start = if hills.from_lowest { 0 } else { hills.map.start };
        [Maze { start, ..hills.map.clone() }.encode(), vec![hills.from_lowest.into()]].concat()
    }

    fn size(&self, hills: &Hills) -> usize {
        hills.map.size()
    }

    fn summary(&self, hills: &Hills) -> String {
        hills.map.board.summary()
    }

    fn smaller<'a>(&'a self, hills: &'a Hills) -> Box<dyn Iterator<Item = Hills> + 'a> {
        let board = &hills.map.board;
        let lower_from = move |height| {
            let cells = board.cells.iter().map(|&cell| cell - i32::from(cell >= height)).collect();
            hills.map.on(Board { cells, ..*board })
        };
        let lowered = (1..=TOP).filter(|height| board.cells.contains(height)).map(lower_from);
        Box::new(hills.map.smaller(0).chain(lowered).map(|map| Hills { map, ..*hills }))
    }

    fn scene(&self, hills: &Hills) -> Scene {
        // Digits read more easily than letters, and many marked starts would hide the search.
        let zero = if hills.map.board.cells.iter().all(|&height| height < 10) { '0' } else { 'a' };
        let starts = Some(hills.starts()).filter(|starts| starts.len() <= 8).unwrap_or_default();
        Scene { starts: to_spots(starts), ..hills.map.scene(hills.lettered(zero).letter_space()) }
    }

    /// A search may begin at either end.
    fn explored(&self, hills: &Hills) -> usize {
        let back = hills.map.board.distances(&[hills.map.end], |to, from| can_step(from, to));
        hills.map.reached_in(&hills.distances()).max(hills.map.reversed().reached_in(&back))
    }

    /// Every map of three heights on up to three cells, and those of two by two that end in the
    /// last cell, with every question.
    fn tiny(&self) -> Vec<Hills> {
        let mut all = Vec::new();
        for board in Board::every(3, &[0, 1, 2]).chain(Board::every_of((2, 2), &[0, 1, 2])) {
            let size = board.cells.len();
            for end in if size < 4 { 0..size } else { 3..4 } {
                all.extend((0..=size).map(|start| Hills {
                    map: Maze::between(board.clone(), start % size, end),
                    from_lowest: start == size,
                }));
            }
        }
        all
    }

    /// Rough ground a few heights deep, at any altitude. Half the maps slope up to the end.
    fn random(&self, size: usize, rng: &mut Rng) -> Hills {
        let (width, height) = Board::random_sides(size, rng);
        let [start, end] = [(); 2].map(|()| rng.usize(..width * height));
        let floor = if rng.u8(..3) == 0 { rng.i32(0..=TOP) } else { 0 };
        let (roughness, peak) = (rng.i32(2..=4), if rng.bool() { (width + height) / 2 } else { 0 });
        let cliff_percent = [0, 10, 25][rng.usize(..3)];
        let board = Board::from_fn(width, height, &mut |x, y| {
            let slope = peak.saturating_sub(x.abs_diff(end % width) + y.abs_diff(end / width)) / 2;
            let rise = if rng.u8(..100) < cliff_percent {
                0..TOP + 1 - floor
            } else {
                slope as i32..slope as i32 + roughness
            };
            TOP.min(floor + rng.i32(rise))
        });
        Hills { map: Maze::between(board, start, end), from_lowest: rng.bool() }
    }

    fn random_sizes(&self) -> Vec<(usize, usize)> {
        vec![(12, 1200), (30, 600), (100, 120), (900, 12)]
    }
}

/// Level ground with cliffs for walls, whose only lowest cell is the start.
pub fn cliffs(maze: Maze) -> Maze {
    let mut map = maze.repainted(1, TOP);
    map.board.cells[map.start] = 0;
    map
}
