//! Steps from cell to cell: the four right ones, and those that flawed searches take.

use std::collections::VecDeque;
use std::mem::take;

use kata_graph::Coord;

use super::cells::Board;
use crate::edge_list::UNREACHED;

pub(super) const RIGHT: (isize, isize) = (1, 0);
pub(super) const DOWN: (isize, isize) = (0, 1);
pub(super) const LEFT: (isize, isize) = (-1, 0);
pub(super) const UP: (isize, isize) = (0, -1);

/// How a search gets from a cell to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moves {
    /// Each is so many columns to the right and so many rows down.
    pub(super) steps: &'static [(isize, isize)],
    pub(super) border: Border,
}

/// What becomes of a step at the side of the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Border {
    Stops,
    /// The cell after a row's last is the next row's first.
    JoinsRows,
    /// Each side is joined to the opposite one.
    JoinsSides,
    /// No step enters so many lines at the left, top, right and bottom.
    Avoided([isize; 4]),
    /// The first step that would leave the board ends the loop over the steps.
    Breaks,
}

impl Moves {
    pub const FOUR: Self = Self::by(&[RIGHT, DOWN, LEFT, UP]);

    /// The four moves in each of the orders that people list them in.
    pub const ORDERS: [Self; 12] = [
        Self::by(&[RIGHT, DOWN, LEFT, UP]),
        Self::by(&[UP, LEFT, DOWN, RIGHT]),
        Self::by(&[DOWN, RIGHT, UP, LEFT]),
        Self::by(&[LEFT, UP, RIGHT, DOWN]),
        Self::by(&[UP, DOWN, LEFT, RIGHT]),
        Self::by(&[RIGHT, LEFT, DOWN, UP]),
        Self::by(&[DOWN, UP, RIGHT, LEFT]),
        Self::by(&[LEFT, RIGHT, UP, DOWN]),
        Self::by(&[UP, RIGHT, DOWN, LEFT]),
        Self::by(&[LEFT, DOWN, RIGHT, UP]),
        Self::by(&[DOWN, LEFT, UP, RIGHT]),
        Self::by(&[RIGHT, UP, LEFT, DOWN]),
    ];

    pub(super) const fn by(steps: &'static [(isize, isize)]) -> Self {
        Self { steps, border: Border::Stops }
    }

    pub(super) const fn at(border: Border) -> Self {
        Self { border, ..Self::FOUR }
    }
}

impl Board {
    #[inline]
    pub fn neighbours(&self, spot: usize) -> impl Iterator<Item = usize> + use<> {
        self.neighbours_by(Moves::FOUR, spot)
    }

    #[inline]
    pub fn neighbours_by(&self, moves: Moves, spot: usize) -> impl Iterator<Item = usize> + use<> {
        let (width, size, spot) = (self.width as isize, self.cells.len() as isize, spot as isize);
        let column = spot % width;
        let is_outside = |&(dx, dy): &(isize, isize)| {
            !(0..width).contains(&(column + dx)) || !(0..size).contains(&(spot + dy * width))
        };
        let end = if moves.border == Border::Breaks {
            moves.steps.iter().position(is_outside)
        } else {
            None
        };
        moves.steps[..end.unwrap_or(moves.steps.len())].iter().filter_map(move |&(dx, dy)| {
            let (x, next) = (column + dx, spot + dy * width + dx);
            let is_within = |[left, top, right, bottom]: [isize; 4]| {
                (left..width - right).contains(&x)
                    && (top * width..size - bottom * width).contains(&next)
            };
            let next = match moves.border {
                Border::Stops | Border::Breaks => is_within([0; 4]).then_some(next),
                Border::Avoided(lines) => is_within(lines).then_some(next),
                Border::JoinsRows => (0..size).contains(&next).then_some(next),
                Border::JoinsSides => Some((next - x + x.rem_euclid(width)).rem_euclid(size)),
            };
            next.map(|next| next as usize)
        })
    }

    /// The spots beyond `spot`, each so many columns and rows on from the last, up to the border.
    pub fn ray(&self, spot: usize, (dx, dy): (isize, isize)) -> Vec<usize> {
        let next = |&spot: &usize| {
            let Coord { x, y } = self.coord(spot);
            self.spot(Coord { x: x.checked_add_signed(dx)?, y: y.checked_add_signed(dy)? })
        };
        std::iter::successors(next(&spot), next).collect()
    }

    /// Each spot's fewest steps from any of `sources`, or [`UNREACHED`]. `can_step` is given the
    /// cell that a step leaves and the one that it enters.
    pub fn distances(&self, sources: &[usize], can_step: impl Fn(i32, i32) -> bool) -> Vec<u32> {
        self.distances_by(Moves::FOUR, sources, can_step)
    }

    pub fn distances_by(
        &self,
        moves: Moves,
        sources: &[usize],
        can_step: impl Fn(i32, i32) -> bool,
    ) -> Vec<u32> {
        self.search(moves, sources, &can_step)
    }

    /// A shortest way to `spot`, by its [distances](Self::distances). It is empty if there is none.
    pub fn way_to(&self, distances: &[u32], spot: usize) -> Vec<usize> {
        let nearer = |&spot: &usize| {
            self.neighbours(spot)
                .find(|&next| Some(distances[next]) == distances[spot].checked_sub(1))
        };
        let last = Some(spot).filter(|&spot| distances[spot] != UNREACHED);
        let mut way: Vec<_> = std::iter::successors(last, nearer).collect();
        way.reverse();
        way
    }

    /// The spots of each connected piece of `cell`, in the reading order of their first spots.
    pub fn regions(&self, moves: Moves, cell: i32) -> Vec<Vec<usize>> {
        let mut is_free: Vec<_> = self.cells.iter().map(|&other| other == cell).collect();
        let mut regions = Vec::new();
        for first in 0..is_free.len() {
            if take(&mut is_free[first]) {
                let (mut region, mut done) = (vec![first], 0);
                while let Some(&spot) = region.get(done) {
                    let around = self.neighbours_by(moves, spot);
                    region.extend(around.filter(|&next| take(&mut is_free[next])));
                    done += 1;
                }
                regions.push(region);
            }
        }
        regions
    }

    // Not generic, so that it is optimised here even where the caller is not.
    fn search(
        &self,
        moves: Moves,
        sources: &[usize],
        can_step: &dyn Fn(i32, i32) -> bool,
    ) -> Vec<u32> {
        let mut distance = vec![UNREACHED; self.cells.len()];
        let mut queue = VecDeque::from(sources.to_vec());
        sources.iter().for_each(|&source| distance[source] = 0);
        while let Some(spot) = queue.pop_front() {
            for next in self.neighbours_by(moves, spot) {
                if distance[next] == UNREACHED && can_step(self.cells[spot], self.cells[next]) {
                    distance[next] = distance[spot] + 1;
                    queue.push_back(next);
                }
            }
        }
        distance
    }
}
