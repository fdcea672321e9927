//! Mistakes in getting from cell to cell.

use kata_judge::Mistake;

use super::moves::{Border, DOWN, LEFT, Moves, RIGHT, UP};
use crate::mistakes::NEIGHBOURS_SKIPPED;

kata_judge::mistakes! {
    XY_SWAPPED "xy-swapped"
    "Columns and rows are mixed up somewhere, which a square grid hides. `x` goes with the width and `y` with the height: check each index, size and bound."
    OFF_THE_BORDER "off-the-border"
    "A cell beyond the border is looked at. The bounds test has to come before anything else touches the cell, and the last column is `width - 1`."
    WRAPS_AROUND "wraps-around"
    "A step leaves one side of the grid and comes back in on the other. In a flat index, the cell after a row's last is not its neighbour."
    THROUGH_A_WALL "through-a-wall"
    "Being inside the grid is not enough to step on a cell. Check that it is the next cell, and not the current one, that you ask about."
    DIAGONAL_STEP "diagonal-step"
    "Some moves change both the row and the column. There are four moves, not eight."
    DIRECTION_MISSING "direction-missing"
    "Not all four moves are made, though a way can bend in any direction. Read your list of directions for a missing, repeated or mistyped entry."
    BORDER_AVOIDED "border-avoided"
    "Cells along one side are treated as outside. A bound is off by one: row 0 and column 0 are inside, and so are the last of each."
    KEYS_COLLIDE "keys-collide"
    "Two different cells are taken for the same. Whatever packs a row and a column into one key must give each cell its own, however long the grid is."
}

/// A right solver that is given one of these moves becomes a model of the mistake.
pub fn flawed_moves() -> impl Iterator<Item = (Mistake, Moves)> {
    const EIGHT: Moves = Moves::by(&[RIGHT, DOWN, LEFT, UP, (1, 1), (1, -1), (-1, 1), (-1, -1)]);
    const MISSING_OR_MISTYPED: [&[(isize, isize)]; 15] = [
        &[DOWN, LEFT, UP],
        &[RIGHT, LEFT, UP],
        &[RIGHT, DOWN, UP],
        &[RIGHT, DOWN, LEFT],
        &[RIGHT, DOWN],
        &[RIGHT, LEFT],
        &[DOWN, UP],
        &[(1, 1), DOWN, LEFT, UP],
        &[(1, -1), DOWN, LEFT, UP],
        &[RIGHT, (1, 1), LEFT, UP],
        &[RIGHT, (-1, 1), LEFT, UP],
        &[RIGHT, DOWN, (-1, 1), UP],
        &[RIGHT, DOWN, (-1, -1), UP],
        &[RIGHT, DOWN, LEFT, (1, -1)],
        &[RIGHT, DOWN, LEFT, (-1, -1)],
    ];
    let avoided =
        [[1, 0, 0, 0], [0, 1, 0, 0], [1, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1], [0, 0, 1, 1]];
    let skipped = Mistake {
        advice: "Beside the border, some neighbours are never tried. A step that leaves the grid rules out that step alone: look for a `break` or `return` in place of `continue`.",
        ..NEIGHBOURS_SKIPPED
    };
    std::iter::once((DIAGONAL_STEP, EIGHT))
        .chain(MISSING_OR_MISTYPED.map(|steps| (DIRECTION_MISSING, Moves::by(steps))))
        .chain([Border::JoinsRows, Border::JoinsSides].map(|it| (WRAPS_AROUND, Moves::at(it))))
        .chain(avoided.map(|lines| (BORDER_AVOIDED, Moves::at(Border::Avoided(lines)))))
        .chain(Moves::ORDERS.map(|moves| (skipped, Moves { border: Border::Breaks, ..moves })))
}
