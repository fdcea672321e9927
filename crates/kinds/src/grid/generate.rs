//! Tiny, random and large grids.

use kata_judge::prelude::*;
use kata_judge::shrink::cuts;

use super::options::{Cells, Grid};
use crate::board::{Board, noise, snake, square};

/// Every grid of the smallest sizes, and of the thick shapes just above them.
pub fn tiny(grid: &Grid) -> Vec<Board> {
    if let Cells::Ranks = grid.cells {
        let pairs = Board::every_of((2, 2), &[0, 1, 2, 3]).filter(|board| ranked(board) == *board);
        return [Board::filled(1, 1, 0)].into_iter().chain(pairs).collect();
    }
    let cells = grid.simplest_cells();
    let (most, thick) = match cells.len() {
        2 => (6, &[(4, 2), (2, 4), (3, 3)][..]),
        _ => (5, &[(3, 2)][..]),
    };
    let thick = thick.iter().flat_map(|&sides| Board::every_of(sides, &cells));
    Board::every(most, &cells).chain(thick).collect()
}

impl Grid {
    /// A random grid of this width and height.
    pub fn random_of(&self, sides: (usize, usize), rng: &mut Rng) -> Board {
        match &self.cells {
            Cells::Few(cells) => {
                let mut board = terrain(sides, cells[0], cells[1], rng);
                for &rare in &cells[2..] {
                    let most = if rng.u8(..4) == 0 { board.cells.len() / 3 } else { 3 };
                    let count = if rng.u8(..16) == 0 { 0 } else { rng.usize(1..=most.max(1)) };
                    board = sprinkled(board, count, rare, rng);
                }
                board
            }
            Cells::Range(numbers) => {
                let (least, greatest) = (i64::from(*numbers.start()), i64::from(*numbers.end()));
                let whole = greatest - least;
                let span = [1, 2, 4, 9, 30, whole, whole][rng.usize(..7)].min(whole);
                let floor = if rng.u8(..4) == 0 { greatest - span } else { least };
                heights(sides, floor, span, rng)
            }
            Cells::Ranks => ranked(&heights(sides, 0, 1 << 30, rng)),
        }
    }
}

/// Noise of some density, or else corridors with a few gaps in their walls.
fn terrain(sides: (usize, usize), blank: i32, open: i32, rng: &mut Rng) -> Board {
    if rng.u8(..4) == 0 {
        let gaps = rng.usize(..=sides.0 * sides.1 / 12);
        return sprinkled(winding(sides, open, blank, rng), gaps, open, rng);
    }
    let (blanks, opens) = [(2, 1), (1, 1), (2, 3), (2, 3), (1, 3), (1, 7)][rng.usize(..6)];
    noise(sides, &[vec![blank; blanks], vec![open; opens]].concat(), rng)
}

/// Heights from `floor` to `floor + span`: noise, or else valleys that wind between ridges.
fn heights(sides: (usize, usize), floor: i64, span: i64, rng: &mut Rng) -> Board {
    let ridges = rng.bool().then(|| terrain(sides, 1, 0, rng));
    Board::from_fn(sides.0, sides.1, &mut |x, y| {
        let rise = match ridges.as_ref().map(|ridges| ridges.cells[y * sides.0 + x]) {
            Some(0) => rng.i64(0..=span / 2),
            Some(_) => rng.i64(span / 2..=span),
            None => rng.i64(0..=span),
        };
        (floor + rise) as i32
    })
}

/// Corridors of `open` that branch from the top left and never meet again.
pub fn winding((width, height): (usize, usize), open: i32, wall: i32, rng: &mut Rng) -> Board {
    let mut board = Board::filled(width, height, wall);
    let mut stack = vec![0];
    while let Some(spot) = stack.pop() {
        let touched = board.neighbours(spot).filter(|&next| board.cells[next] == open).count();
        if board.cells[spot] == wall && touched <= 1 {
            board.cells[spot] = open;
            let before = stack.len();
            stack.extend(board.neighbours(spot));
            rng.shuffle(&mut stack[before..]);
        }
    }
    board
}

/// The board with `cell` on up to `count` random spots.
pub fn sprinkled(board: Board, count: usize, cell: i32, rng: &mut Rng) -> Board {
    let spots: Vec<_> = (0..count).map(|_| rng.usize(..board.cells.len())).collect();
    board.with(&spots, cell)
}

/// Each cell's place among them all, from 0 for the least. Equal cells go in reading order.
pub fn ranked(board: &Board) -> Board {
    let mut order: Vec<_> = (0..board.cells.len()).collect();
    order.sort_by_key(|&spot| board.cells[spot]);
    let mut ranks = board.clone();
    (0..).zip(order).for_each(|(rank, spot)| ranks.cells[spot] = rank);
    ranks
}

/// The same ups and downs in the least numbers, and then with every number halved.
pub fn lowered(board: &Board, least: i32) -> impl Iterator<Item = Board> {
    let mut levels = board.cells.clone();
    levels.sort_unstable();
    levels.dedup();
    let packed = board.mapped(&|cell| least + levels.partition_point(|&level| level < cell) as i32);
    let halved = board.mapped(&|cell| least + (cell.abs_diff(least) / 2) as i32);
    [packed, halved].into_iter().filter(move |lower| lower != board)
}

/// Squares of ranks that have lost as many rows as columns.
pub fn smaller_squares(board: &Board) -> impl Iterator<Item = Board> {
    let side = board.width;
    let pairs = cuts(side).filter(move |cut| cut.len() < side).flat_map(move |columns| {
        let length = columns.len();
        cuts(side).filter(move |rows| rows.len() == length).map(move |rows| (columns.clone(), rows))
    });
    pairs.map(|(columns, rows)| ranked(&board.without(&columns, &rows)))
}

/// Maps of land (1) and water (0) on which to measure cost.
pub fn land_cost_shapes() -> Vec<Shape<Board>> {
    let wanted = |shape: &Shape<Board>| ["solid", "chequers"].contains(&shape.name);
    land_shapes(128).into_iter().filter(wanted).map(|shape| shape.sized(16_384)).collect()
}

/// Large maps of land (1) and water (0), with sides of up to `side`. LeetCode accepts a
/// union-find whose cost is the square of an island's size, so only `solid` has over 23,000 cells in one.
pub fn land_shapes(side: usize) -> Vec<Shape<Board>> {
    let whole = side * side;
    let drawn = |(width, height), is_land: fn(usize, usize) -> bool| {
        Board::from_fn(width, height, &mut |x, y| is_land(x, y).into())
    };
    let row = move |size: usize| drawn((size.min(side), 1), |x, _| x % 4 != 3);
    // If a key packs rows too tightly, the lone cell shares its key with one of the long island.
    let band = move |size: usize| drawn(((size / 2).min(side), 2), |x, y| (y == 0) == (x > 0));
    vec![
        Shape::new("solid", "a square that is all land", whole, |size, _| {
            Board::filled(square(size).0, square(size).1, 1)
        })
        .lenient(),
        Shape::new("row", "one row of short islands", side, move |size, _| row(size)),
        Shape::new("column", "one column of short islands", side, move |size, _| {
            row(size).transposed()
        }),
        Shape::new(
            "wide",
            "a long island in the first row, and one cell in the second",
            2 * side,
            move |size, _| band(size),
        ),
        Shape::new(
            "tall",
            "a long island in the first column, and one cell in the second",
            2 * side,
            move |size, _| band(size).transposed(),
        ),
        Shape::new(
            "chequers",
            "a chequerboard, where each land cell is an island",
            whole,
            move |size, _| drawn(square(size), |x, y| (x + y) % 2 == 0),
        ),
        Shape::new(
            "scatter",
            "a square with half of its cells land, in many small islands",
            whole,
            |size, rng| noise(square(size), &[0, 1], rng),
        ),
        Shape::new(
            "snake",
            "one thin island that winds from the top to the bottom",
            whole,
            |size, _| snake(square(size), 4, 1, 0),
        ),
        Shape::new(
            "noise",
            "a square with three fifths of its cells land, at random",
            whole.min(16_384),
            |size, rng| noise(square(size), &[0, 0, 1, 1, 1], rng),
        ),
    ]
}
