//! LeetCode 695: the area of the largest island.

use kata_judge::prelude::*;
use kata_kinds::board::{Board, Moves};
use kata_kinds::grid::mistakes::*;
use kata_kinds::grid::{Grid, land_cost_shapes, land_shapes};
use kata_kinds::mistakes::*;

const LAND: i32 = 1;
const SIDE: usize = 50;

kata_judge::mistakes! {
    BEST_OVERWRITTEN "best-overwritten"
    "The answer is the area of the last island. Keep a new area only if it beats the best so far."
    ISLANDS_COUNTED "islands-counted"
    "The answer is the number of islands. The task asks how many cells the largest one has."
    LONGEST_BRANCH "longest-branch-only"
    "Where an island forks, only one branch is counted. Its area is the sum of them all."
    NO_LAND "no-land"
    "It fails only where there is no land. The largest area is then 0."
}

pub fn exercise() -> Exercise<Board, i32> {
    let grid = Grid::of_digits("grid", LAND, "`1` for land and `0` for water").sides(SIDE);
    Exercise::new(grid.clone(), |board| largest(board, Moves::FOUR))
        .examples(&[
            ("lesson", "grid = 11001/11010/00011"),
            ("all_water", "grid = 000/000"),
            ("one_cell", "grid = 1"),
            ("corners_do_not_touch", "grid = 101/011"),
            ("largest_in_the_middle", "grid = 1011101"),
            ("ring", "grid = 111/101/111"),
        ])
        .proof(|board, _| {
            let islands = board.regions(Moves::FOUR, LAND);
            let largest = islands.into_iter().max_by_key(Vec::len).unwrap_or_default();
            Marks {
                groups: vec![("the largest island".into(), to_spots(largest))],
                ..Marks::default()
            }
        })
        .shapes(land_shapes(SIDE))
        .target("O(rows × columns)")
        .accepts_polynomial(land_cost_shapes())
        .mistakes(miscounts())
        .mistakes(grid.movement(largest))
        .mistakes(grid.position())
        .mistakes([never_marked(Board::of_digits("0000/0110/0000"), Board::of_digits("0"))])
        .mistakes(slowness())
}

/// The area of each island, in reading order.
fn areas(board: &Board, moves: Moves) -> Vec<i32> {
    board.regions(moves, LAND).iter().map(|island| island.len() as i32).collect()
}

fn largest(board: &Board, moves: Moves) -> i32 {
    areas(board, moves).into_iter().max().unwrap_or(0)
}

fn miscounts() -> Vec<Row<Board, i32>> {
    let right = |board: &Board| largest(board, Moves::FOUR);
    // Each of these gives, from the true areas, what a solution with the mistake returns.
    let model = |mistake, answer: fn(&[i32]) -> i32| {
        Row::model(mistake, move |board| answer(&areas(board, Moves::FOUR)))
    };
    let by_area =
        |mistake, answer: fn(i32) -> i32| Row::model(mistake, move |board| answer(right(board)));
    // Where no model fits, a row may ask how the solution fares on a telling grid.
    let on = |rows| move |_: &Board| Some(Board::of_digits(rows));
    // A cell can be counted twice only where there are two ways to it, as in a block of four.
    let recounted = |mistake, area: i32| {
        let block = Board::of_digits("0000/0110/0110/0000");
        Row::symptom(mistake, move |board, &answer| answer > right(board))
            .provided(
                move |_, _, it| matches!(it.on(&block), Ending::Wrong(given) if given == area),
            )
            .gone_on(on("01011/11100/01010"))
    };
    vec![
        model(LAND_UNSEEN, |_| 0),
        model(LAND_COUNTED, |areas| areas.iter().sum()).advice(
            "The answer is the number of all land cells. Start the area again at each new island.",
        ),
        model(BEST_OVERWRITTEN, |areas| areas.last().copied().unwrap_or(0)),
        model(ONE_COMPONENT, |areas| areas.first().copied().unwrap_or(0)),
        model(ISLANDS_COUNTED, |areas| areas.len() as i32),
        by_area(NEVER_ADVANCES, |area| area.min(1)),
        by_area(LONE_CELL, |area| if area == 1 { 0 } else { area }),
        by_area(START_LEFT_OUT, |area| (area - 1).max(0))
            .advice("Every area is one too low. Is the first cell of an island counted?"),
        by_area(START_NOT_MARKED, |area| area + i32::from(area > 1)),
        by_area(ONE_TOO_MANY, |area| area + i32::from(area > 0)),
        Row::fails_where(NO_LAND, move |board| right(board) == 0),
        recounted(MARKED_ON_POP, 5),
        recounted(UNMARKED_ON_BACKTRACK, 7).advice("A cell is counted once for every route to it. Leave its mark in place when the search turns back."),
        Row::symptom(LONGEST_BRANCH, move |board, &answer| answer < right(board))
            .stays_on(on("00000/00100/01110/00100/00000"))
            .gone_on(on("11111/00001/01101/01001/01111")),
    ]
}
