//! The rows of mistakes that exercises on a grid share.

use kata_judge::prelude::*;

use super::options::{Cells, Grid};
use crate::board::mistakes::*;
use crate::board::{Board, Moves};
use crate::mistakes::*;

kata_judge::mistakes! {
    LAND_COUNTED "cells-counted"
    "The answer is the number of land cells. Count once for each search that starts, and see that what a search marks is still marked when the scan goes on."
    LAND_UNSEEN "land-never-found"
    "The answer is 0 whatever the grid holds. Does your test for land ever hold, and does the count ever go up?"
    LONE_CELL "lone-cell"
    "An island of a single cell is not counted. It has no neighbour through which to be found."
    SIDE_FORGOTTEN "side-forgotten"
    "The search does not start from all of the border that it should. Check that each side is there, and that its loop runs from end to end."
    INPUT_UNCHANGED "input-unchanged"
    "The grid is left as it came. The answer has to be written through the `&mut`, and not into a copy; and does your search find anywhere to start?"
    PEAK_FORGOTTEN "peak-forgotten"
    "Only the last step decides the answer. A route costs the most that any of its steps does, so carry that along with it."
    COSTS_ADDED "costs-added"
    "The steps of a route are added up. Here it costs only as much as its worst step."
    RANGE_TOO_NARROW "search-range-too-narrow"
    "It is one off when the answer is the least or the greatest that it can be. Check both ends of the range of answers that you try."
    GOAL_TOO_WIDE "goal-test-too-wide"
    "The search stops as soon as it gets to the last row or the last column. The goal is the one cell that is in both."
    STEPS_NOT_COUNTED "steps-not-counted"
    "The right cells are reached, but the count stays at 0. Where does it go up by one?"
    SOURCES_APART "sources-not-together"
    "It is right for one source, but not for several. They all spread at the same time, so none can wait for another's search to finish."
    LEVEL_TOO_MANY "one-level-too-many"
    "The numbers are one too high. A source is at 0, and its neighbours are at 1."
    LEVEL_TOO_FEW "one-level-too-few"
    "The numbers are one too low. A source is at 0, and its neighbours are already at 1."
}

impl Grid {
    /// Small grids of many shapes, the same every time, on which to try a solution.
    pub fn probes(&self) -> Vec<Board> {
        let mut rng = Rng::with_seed(0);
        let lengths = [1, 2, 3, 4, 5, 6, 9];
        let sides = lengths.into_iter().flat_map(|width| lengths.map(|height| (width, height)));
        let sides = sides.flat_map(|sides| vec![sides; if sides.0 == sides.1 { 16 } else { 3 }]);
        let sides = sides.filter(|sides| sides.0 == sides.1 || !matches!(self.cells, Cells::Ranks));
        sides.map(|sides| self.random_of(sides, &mut rng)).collect()
    }

    /// Narrows a row to solutions that are right on all the [`probes`](Self::probes) that `change`
    /// keeps, as it changes them.
    pub fn if_right_on<A: 'static>(
        &self,
        change: impl Fn(Board) -> Option<Board> + Send + Sync + 'static,
        row: Row<Board, A>,
    ) -> Row<Board, A> {
        let grid = self.clone();
        row.provided(move |_, _, solution| {
            grid.probes().into_iter().filter_map(&change).all(|board| !solution.fails(&board))
        })
    }

    /// Mistakes in getting from cell to cell. `solve` does the task with the moves that it is given.
    pub fn movement<A: 'static>(&self, solve: fn(&Board, Moves) -> A) -> Vec<Row<Board, A>> {
        let model = |(mistake, moves)| Row::model(mistake, move |board| solve(board, moves));
        flawed_moves().map(model).chain(self.indexing()).collect()
    }

    /// Mistakes in an index or a bound, which need no model.
    pub fn indexing<A: 'static>(&self) -> Vec<Row<Board, A>> {
        let is_square = |board: &Board| board.width == board.height();
        let grid = self.clone();
        let swapped = Row::trigger(XY_SWAPPED, move |board: &Board| {
            let side = board.width.min(board.height());
            (!is_square(board))
                .then(|| board.without(&(side..board.width), &(side..board.height())))
        });
        // A single row or column can fail for reasons of its own.
        let swapped = swapped.provided(move |_, _, solution| {
            let is_thick = |board: &&Board| board.width.min(board.height()) > 2;
            grid.probes().iter().filter(is_thick).any(|board| solution.fails(board))
        });
        let outside = Row::panic(OFF_THE_BORDER, |board: &Board, message| {
            let is_just_outside = |side: usize| {
                let ending = |index| format!("the len is {side} but the index is {index}");
                [side, usize::MAX].iter().any(|index| message.ends_with(&ending(index)))
            };
            is_just_outside(board.width) || is_just_outside(board.height())
        });
        let one_byte = Row::symptom(
            COUNTER_TOO_NARROW,
            |board: &Board, _| matches!(board.width.max(board.height()), 129..=131 | 257..=259),
        );
        let swapped = self.if_right_on(move |board| is_square(&board).then_some(board), swapped);
        vec![swapped, outside, self.if_right_on(Some, one_byte)]
    }

    /// Mistakes that depend on where things lie. For tasks that more blank cells do not change.
    pub fn position<A: 'static>(&self) -> Vec<Row<Board, A>> {
        let blank = self.blank();
        // With a blank row and column before it, or else after it.
        let shifted = move |is_before: bool| {
            move |board: &Board| {
                let framed = board.framed(blank);
                let cut = |side: usize| if is_before { side - 1..side } else { 0..1 };
                Some(framed.without(&cut(framed.width), &cut(framed.height())))
            }
        };
        let avoided = |is_before: bool| {
            Row::trigger(BORDER_AVOIDED, shifted(is_before))
                .stays_on(shifted(!is_before))
                .if_wrong()
        };
        let colliding =
            Row::symptom(KEYS_COLLIDE, |board: &Board, _| board.width.max(board.height()) >= 10);
        let colliding = self.if_right_on(Some, colliding).provided(move |board, _, solution| {
            confuses_far_cells(board, blank, &|board| solution.fails(board))
        });
        // It is right on as many of the first rows, and of the last, as sixteen bits can number.
        let sixteen_bits = Row::symptom(COUNTER_TOO_NARROW, |board: &Board, _| {
            (1 << 16..70_000).contains(&board.cells.len())
        });
        let sixteen_bits = sixteen_bits
            .gone_on(|board| {
                Some(board.without(&(0..0), &((1 << 16) / board.width..board.height())))
            })
            .gone_on(|board| {
                Some(board.without(&(0..0), &(0..board.height() - (1 << 16) / board.width)))
            });
        vec![avoided(true), avoided(false), colliding, sixteen_bits]
    }
}

/// Whether a failure comes down to a few cells that lie apart.
fn confuses_far_cells(board: &Board, blank: i32, fails: &dyn Fn(&Board) -> bool) -> bool {
    let busy = board.spots_where(&|cell| cell != blank);
    if busy.len() > 700 {
        return false;
    } else if let Some(plainer) = board.plainer(blank, |cell| cell != blank).find(fails) {
        return confuses_far_cells(&plainer, blank, fails);
    }
    let is_apart = |pair: &[usize]| board.neighbours(pair[0]).all(|next| next != pair[1]);
    busy.len() <= 4 && busy.windows(2).any(is_apart)
}

/// For a search that never ends on `circle`, where it can come back to a cell, but is right on `plain`.
pub fn never_marked<A: 'static>(circle: Board, plain: Board) -> Row<Board, A> {
    let row = Row::trigger(NEVER_MARKED, move |_| Some(plain.clone())).rare().if_endless();
    row.provided(move |_, _, solution| solution.never_ends(&circle))
}

/// Why a search may be slow on a grid.
pub fn slowness<A: 'static>() -> Vec<Row<Board, A>> {
    vec![
        Row::slow(EXPANDED_TWICE, |slow| slow.explosive && slow.hoards),
        Row::slow(UNMARKED_ON_BACKTRACK, |slow| slow.explosive),
        Row::slow(COPY_IN_LOOP, |slow| slow.measure == Measure::Bytes),
    ]
}
