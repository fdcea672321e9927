//! LeetCode 778: the route whose highest cell is lowest.

use kata_judge::prelude::*;
use kata_kinds::board::{Board, Cheapest, Moves, snake, staircase};
use kata_kinds::grid::mistakes::*;
use kata_kinds::grid::{Grid, ranked, winding};
use kata_kinds::mistakes::*;

const CELLS: usize = 2500;

kata_judge::mistakes! {
    END_NOT_COUNTED "end-not-counted"
    "The height of the first or the last cell is left out. The water has to cover both of those too."
    NEVER_ENDS "search-never-ends"
    "The search goes round for ever on a tiny grid. Is each cell marked, so that it cannot come back? In a binary search, does the range shrink when only two times are left?"
}

pub fn exercise() -> Exercise<Board, i32> {
    let grid = Grid::of_ranks("grid").sides(50);
    Exercise::new(grid.clone(), right)
        .examples(&[
            ("lesson", "grid = [[0,2,7],[6,5,8],[4,1,3]]"),
            ("one_cell", "grid = [[0]]"),
            ("lower_way_round", "grid = [[0,3],[2,1]]"),
            ("peak_at_the_start", "grid = [[3,0],[1,2]]"),
            ("peak_at_the_end", "grid = [[0,1],[2,3]]"),
            ("back_to_the_left", "grid = [[0,1,2,3,4],[24,23,22,21,5],[10,9,8,7,6],[11,20,19,18,17],[12,13,14,15,16]]"),
        ])
        .checked_by(check)
        .proof(|board, _| Marks { caption: "a route at the earliest time".into(), ..Marks::path(route(board)) })
        // A route that must turn back needs five rows.
        .random_sizes(&[(16, 500), (49, 500), (144, 100), (625, 10)])
        .shapes(shapes())
        .target("O(n² log n)")
        .accepts_polynomial([valley().sized(32_768), slope().sized(32_768)])
        .mistakes(wrong_costs())
        .mistakes(grid.movement(time))
        .mistakes(wrong_orders())
        .mistakes([Row::ending(NEVER_ENDS, |board: &Board, _| board.width <= 3).if_endless()])
        .mistakes(slowness())
}

const EARLIEST: Cheapest = Cheapest::by(|time, from, to| time.max(from.max(to).into()));

fn time(board: &Board, moves: Moves) -> i32 {
    Cheapest { moves, ..EARLIEST }.route(board).map_or(-1, |(time, _)| time as i32)
}

fn right(board: &Board) -> i32 {
    time(board, Moves::FOUR)
}

/// The shortest of the routes that are open first.
fn route(board: &Board) -> Vec<usize> {
    let time = right(board);
    board.way_to(&board.distances(&[0], |_, next| next <= time), board.cells.len() - 1)
}

fn check(board: &Board, &answer: &i32, &right: &i32) -> Result<(), Flaw> {
    let reason = match answer.cmp(&right) {
        std::cmp::Ordering::Equal => return Ok(()),
        std::cmp::Ordering::Less => "no route is open until the water covers",
        std::cmp::Ordering::Greater => "a route is open as soon as the water covers",
    };
    let peak = board.spots_of(right)[0];
    Err(Flaw::at(
        [peak],
        format!(
            "It returned {answer}, but the answer is {right}: {reason} grid{}.",
            board.index(peak)
        ),
    ))
}

/// A square with random heights, where those on `low` cells of the plan are the lowest.
fn terrain(size: usize, rng: &mut Rng, plan: fn((usize, usize), &mut Rng) -> Board) -> Board {
    let mut board = plan((size.isqrt(), size.isqrt()), rng);
    board.cells.last_mut().into_iter().for_each(|end| *end = 0);
    board.cells.iter_mut().for_each(|cell| *cell = *cell << 20 | rng.i32(0..1 << 20));
    ranked(&board)
}

fn valley() -> Shape<Board> {
    Shape::new(
        "valley",
        "one low valley that winds from the start to the goal",
        CELLS,
        |size, rng| terrain(size, rng, |sides, _| snake(sides, 2, 0, 1)),
    )
}

fn slope() -> Shape<Board> {
    Shape::new("slope", "a square whose heights rise in reading order", CELLS, |size, _| {
        ranked(&Board::filled(size.isqrt(), size.isqrt(), 0))
    })
}

fn shapes() -> Vec<Shape<Board>> {
    let planned = |name, about, plan| {
        Shape::new(name, about, CELLS, move |size, rng| terrain(size, rng, plan))
    };
    vec![
        slope(),
        Shape::new("descent", "a square whose heights fall in reading order", CELLS, slope().build)
            .map(|board, _| board.half_turned()),
        planned("rim", "a square that is lowest along its top and right", |(width, height), _| {
            Board::from_fn(width, height, &mut |x, y| (y > 0 && x + 1 < width).into())
        }),
        valley(),
        planned("upright", "one low valley that winds up and down", |sides, _| {
            snake(sides, 2, 0, 1).transposed()
        }),
        planned("stairs", "one low valley that fills two thirds of the square", |sides, _| {
            staircase(sides, 0, 1)
        }),
        planned("maze", "low valleys that branch between ridges", |sides, rng| {
            winding(sides, 0, 1, rng)
        }),
        planned("noise", "a square of random heights", |(width, height), _| {
            Board::filled(width, height, 0)
        }),
    ]
}

fn wrong_costs() -> Vec<Row<Board, i32>> {
    let sum = |board: &Board| {
        Cheapest::by(|sum, _, to| sum + i64::from(to))
            .route(board)
            .map_or(-1, |(sum, _)| sum as i32)
    };
    let last = |board: &Board| board.cells.len() - 1;
    vec![
        Row::model(END_NOT_COUNTED, |board: &Board| right(&board.with(&[0], 0))),
        Row::model(END_NOT_COUNTED, move |board: &Board| right(&board.with(&[last(board)], 0))),
        Row::model(END_NOT_COUNTED, move |board: &Board| right(&board.with(&[0, last(board)], 0))),
        Row::model(PEAK_FORGOTTEN, move |board: &Board| board.cells[last(board)]),
        Row::model(PEAK_FORGOTTEN, move |board: &Board| {
            board.cells[last(board)].max(board.cells[0])
        }),
        Row::model(COSTS_ADDED, move |board| sum(board) + board.cells[0]),
        Row::model(COSTS_ADDED, sum),
        Row::model(ONE_TOO_MANY, |board| right(board) + 1),
        // A flood that needs the water above a cell, in a search that ends at the highest.
        Row::symptom(ONE_TOO_MANY, |board, &answer| answer == right(board) + 1)
            .stays_on(|_| Some(Board::of_digits("018/723/654")))
            .advice("The answer is one too high. A cell that is exactly as high as the water can be crossed."),
        Row::model(GOAL_TOO_WIDE, |board: &Board| {
            let route = Cheapest { ends_at_a_side: true, ..EARLIEST }.route(board);
            route.map_or(-1, |(time, _)| board.cells[0].max(time as i32))
        }),
        Row::symptom(RANGE_TOO_NARROW, move |board: &Board, &answer| {
            // The shortest route has 2n - 1 cells, each of a different height.
            let least =
                (2 * board.width as i32 - 2).max(board.cells[0]).max(board.cells[last(board)]);
            [(least, least + 1), (last(board) as i32, last(board) as i32 - 1)]
                .contains(&(right(board), answer))
        }),
        Row::symptom(RANGE_TOO_NARROW, |board, &answer| answer == right(board) - 1).advice(
            "The answer is one too low. In a binary search, a time that works may be the answer itself, so keep it in the range.",
        ),
    ]
}

/// Searches that keep the first time that they give a cell, but take the wrong cell next.
fn wrong_orders() -> Vec<Row<Board, i32>> {
    /// Picks from waiting pairs of a time and a spot.
    type Pick = fn(&[(i32, usize)]) -> Option<usize>;
    let search = |mistake, moves, pick: Pick| {
        Row::model(mistake, move |board: &Board| {
            let mut times = vec![None; board.cells.len()];
            let mut waiting = vec![(*times[0].insert(board.cells[0]), 0)];
            while let Some((time, spot)) = pick(&waiting).map(|index| waiting.remove(index)) {
                for next in board.neighbours_by(moves, spot) {
                    if times[next].is_none() {
                        waiting.push((*times[next].insert(time.max(board.cells[next])), next));
                    }
                }
            }
            times.pop().flatten().unwrap_or(-1)
        })
    };
    let mut rows = vec![search(NOT_NEAREST_FIRST, Moves::FOUR, |all| {
        (0..all.len()).max_by_key(|&at| all[at])
    })];
    let oldest_and_newest: [Pick; 2] =
        [|all| (0..all.len()).next(), |all| all.len().checked_sub(1)];
    for moves in Moves::ORDERS {
        rows.extend(oldest_and_newest.map(|pick| search(SETTLED_EARLY, moves, pick).advice(
            "A cell keeps the first time that it is given, though a later route is better. That is safe only if the waiting cell with the least time always goes next: use a heap, with the time first in each entry.",
        )));
    }
    rows
}
