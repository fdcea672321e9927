//! For tasks that ask how far each cell is from the nearest of many sources.

use std::collections::VecDeque;

use kata_judge::prelude::*;

use super::mistakes::{LEVEL_TOO_FEW, LEVEL_TOO_MANY, SOURCES_APART, STEPS_NOT_COUNTED};
use crate::board::mistakes::{THROUGH_A_WALL, flawed_moves};
use crate::board::{Board, Moves, UNREACHED};
use crate::mistakes::*;

/// Something spreads from every `source` cell over the `open` ones.
#[derive(Clone, Copy)]
pub struct Spread {
    pub source: i32,
    pub open: i32,
}

/// Gives the distances on a board from its sources.
type Search = Box<dyn Fn(&Board, &[usize]) -> Vec<u32> + Send + Sync>;

/// How a search departs from a breadth-first one that starts from all the sources.
#[derive(Clone, Copy, PartialEq)]
enum Slip {
    /// It takes the newest cell.
    Stack,
    /// It goes deep at once, and never comes back to a cell.
    Recursion,
    /// Its count goes up for each cell that it takes.
    CountsCells,
    /// It writes a cell's distance each time that the cell leaves the queue.
    MarksOnPop,
}

impl Spread {
    /// Each spot's steps from the nearest source, or [`UNREACHED`].
    pub fn distances(self, board: &Board) -> Vec<u32> {
        self.from(board, Moves::FOUR, &board.spots_of(self.source))
    }

    /// A shortest way to the farthest cell. On a shrunk input, that is mostly the one that is wrong.
    pub fn farthest_way(self, board: &Board) -> Marks {
        let distances = self.distances(board);
        let reached =
            (0..distances.len()).filter(|&spot| !matches!(distances[spot], 0 | UNREACHED));
        reached.max_by_key(|&spot| distances[spot]).map_or_else(Marks::default, |spot| Marks {
            caption: "a shortest way to the farthest cell".into(),
            ..Marks::path(board.way_to(&distances, spot))
        })
    }

    /// The board with only its first source left.
    pub fn with_one_source(self, board: &Board) -> Option<Board> {
        Some(board.with(board.spots_of(self.source).get(1..)?, self.open))
    }

    /// Models of the usual mistakes. `answer` turns any distances into the task's answer.
    pub fn mistakes<A: 'static>(self, answer: fn(&Board, &[u32]) -> A) -> Vec<Row<Board, A>> {
        let mut rows = Vec::new();
        let mut model = |mistake, distances: Search| {
            rows.push(Row::model(mistake, move |board: &Board| {
                answer(board, &distances(board, &board.spots_of(self.source)))
            }));
        };
        for (mistake, moves) in flawed_moves() {
            model(mistake, Box::new(move |board, sources| self.from(board, moves, sources)));
        }
        model(THROUGH_A_WALL, Box::new(|board, sources| board.distances(sources, |_, _| true)));
        let changed = |change: Box<dyn Fn(u32) -> u32 + Send + Sync>| -> Search {
            Box::new(move |board, _| {
                let change = |steps| if let 0 | UNREACHED = steps { steps } else { change(steps) };
                self.distances(board).into_iter().map(change).collect()
            })
        };
        model(LEVEL_TOO_MANY, changed(Box::new(|steps| steps + 1)));
        model(
            LEVEL_TOO_MANY,
            Box::new(move |board, _| {
                self.distances(board).into_iter().map(|steps| steps.saturating_add(1)).collect()
            }),
        );
        model(STEPS_NOT_COUNTED, changed(Box::new(|_| 0)));
        model(NEVER_ADVANCES, changed(Box::new(|steps| if steps > 1 { UNREACHED } else { 1 })));
        model(LEVEL_TOO_FEW, changed(Box::new(|steps| steps - 1)));
        model(SOURCES_APART, Box::new(move |board, sources| self.in_turn(board, sources.iter())));
        model(
            SOURCES_APART,
            Box::new(move |board, sources| self.in_turn(board, sources.iter().rev())),
        );
        for infinity in [99, 100, 999, 1000, 9999, 10_000, 10_001, 20_000] {
            model(INFINITY_TOO_SMALL, changed(Box::new(move |steps| steps.min(infinity))));
        }
        for mask in [0xff, 0xffff] {
            model(COUNTER_TOO_NARROW, changed(Box::new(move |steps| steps & mask)));
        }
        for moves in Moves::ORDERS {
            for (mistake, slip) in [
                (STACK_FOR_QUEUE, Slip::Stack),
                (STACK_FOR_QUEUE, Slip::Recursion),
                (COUNTED_PER_NODE, Slip::CountsCells),
                (MARKED_ON_POP, Slip::MarksOnPop),
            ] {
                model(
                    mistake,
                    Box::new(move |board, sources| self.slipping(board, sources, moves, slip)),
                );
            }
        }
        rows
    }

    fn from(self, board: &Board, moves: Moves, sources: &[usize]) -> Vec<u32> {
        board.distances_by(moves, sources, |_, next| next == self.open)
    }

    /// Each source's search runs to its end, and keeps the cells that it takes.
    fn in_turn<'a>(self, board: &Board, sources: impl Iterator<Item = &'a usize>) -> Vec<u32> {
        let (mut left, mut distance) = (board.clone(), vec![UNREACHED; board.cells.len()]);
        // Each search costs the whole board, and no mistake of this kind needs more to show.
        for &source in sources.take(200) {
            let found = self.from(&left, Moves::FOUR, &[source]).into_iter().enumerate();
            for (spot, steps) in found.filter(|&(_, steps)| steps != UNREACHED) {
                (left.cells[spot], distance[spot]) = (self.source, steps);
            }
        }
        distance
    }

    fn slipping(self, board: &Board, sources: &[usize], moves: Moves, slip: Slip) -> Vec<u32> {
        let mut distance = vec![UNREACHED; board.cells.len()];
        let mut waiting: VecDeque<_> = sources.iter().map(|&source| (source, 0)).collect();
        if slip == Slip::Recursion {
            waiting.make_contiguous().reverse();
        }
        // These slips show on small boards, and duplicates can multiply without end.
        for taken in 0..10_000 {
            let entry = match slip {
                Slip::Stack | Slip::Recursion => waiting.pop_back(),
                Slip::CountsCells | Slip::MarksOnPop => waiting.pop_front(),
            };
            let Some((spot, steps)) = entry else { break };
            if slip == Slip::Recursion && distance[spot] != UNREACHED {
                continue;
            }
            distance[spot] = steps;
            let steps = if slip == Slip::CountsCells { taken + 1 } else { steps + 1 };
            for next in board.neighbours_by(moves, spot) {
                if board.cells[next] == self.open && distance[next] == UNREACHED {
                    waiting.push_back((next, steps));
                    if matches!(slip, Slip::Stack | Slip::CountsCells) {
                        distance[next] = steps;
                    }
                }
            }
        }
        distance
    }
}
