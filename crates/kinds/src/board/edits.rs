//! Boards made from other boards.

use std::cmp::Reverse;
use std::ops::Range;

use kata_graph::Coord;
use kata_judge::shrink::cuts;

use super::cells::Board;

impl Board {
    /// The same board with a ring of `border` all round it.
    pub fn framed(&self, border: i32) -> Self {
        Self::from_fn(self.width + 2, self.height() + 2, &mut |x, y| {
            self.spot(Coord { x: x.wrapping_sub(1), y: y.wrapping_sub(1) })
                .map_or(border, |spot| self.cells[spot])
        })
    }

    pub fn transposed(&self) -> Self {
        Self::from_fn(self.height(), self.width, &mut |x, y| self.cells[x * self.width + y])
    }

    pub fn half_turned(&self) -> Self {
        Self { width: self.width, cells: self.cells.iter().rev().copied().collect() }
    }

    pub fn mapped(&self, change: &dyn Fn(i32) -> i32) -> Self {
        Self { width: self.width, cells: self.cells.iter().map(|&cell| change(cell)).collect() }
    }

    /// The same board with its distance written on each cell that has one.
    pub fn overlaid(&self, distances: &[u32]) -> Self {
        let cells = self.cells.iter().zip(distances);
        let cells = cells.map(|(&cell, &steps)| steps.try_into().unwrap_or(cell)).collect();
        Self { width: self.width, cells }
    }

    /// The same board with `cell` on each of `spots`.
    pub fn with(&self, spots: &[usize], cell: i32) -> Self {
        let mut board = self.clone();
        spots.iter().for_each(|&spot| board.cells[spot] = cell);
        board
    }

    /// The same board without a stretch of its columns and one of its rows.
    pub fn without(&self, columns: &Range<usize>, rows: &Range<usize>) -> Self {
        let before = |at, cut: &Range<usize>| if at < cut.start { at } else { at + cut.len() };
        Self::from_fn(self.width - columns.len(), self.height() - rows.len(), &mut |x, y| {
            self.cells[before(y, rows) * self.width + before(x, columns)]
        })
    }

    /// Boards with fewer rows or columns, and where `points` went. A point in a stretch that is
    /// cut out moves to the next cell that remains.
    pub fn fewer_lines(&self, points: Vec<Coord>) -> impl Iterator<Item = (Self, Vec<Coord>)> + '_ {
        let (width, height) = (self.width, self.height());
        let mut all: Vec<_> =
            cuts(width).map(|cut| (cut, 0..0)).chain(cuts(height).map(|cut| (0..0, cut))).collect();
        all.retain(|(columns, rows)| columns.len() < width && rows.len() < height);
        all.sort_by_key(|(columns, rows)| Reverse(columns.len() * height + rows.len() * width));
        all.into_iter().map(move |(columns, rows)| {
            let board = self.without(&columns, &rows);
            let after = |at: usize, cut: &Range<usize>, length: usize| {
                (at - (at.clamp(cut.start, cut.end) - cut.start)).min(length - 1)
            };
            let moved = points.iter().map(|point| Coord {
                x: after(point.x, &columns, board.width),
                y: after(point.y, &rows, board.height()),
            });
            let moved = moved.collect();
            (board, moved)
        })
    }

    /// Boards where some of the cells that `is_busy` have become `plain`.
    pub fn plainer<F: Fn(i32) -> bool>(
        &self,
        plain: i32,
        is_busy: F,
    ) -> impl Iterator<Item = Self> + use<'_, F> {
        let busy = self.spots_where(&is_busy);
        cuts(busy.len()).map(move |cut| self.with(&busy[cut], plain))
    }
}
