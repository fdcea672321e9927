//! LeetCode 200: the number of islands.

use kata_judge::prelude::*;
use kata_kinds::board::{Board, Moves, square};
use kata_kinds::grid::mistakes::*;
use kata_kinds::grid::{Grid, land_cost_shapes, land_shapes};
use kata_kinds::mistakes::*;
use kata_kinds::union_find::{Style, UnionFind};

const LAND: i32 = 1;
const SIDE: usize = 300;

kata_judge::mistakes! {
    WATER_COUNTED "water-counted"
    "Each water cell counts as an island too. In a union-find every cell starts as a set of its own, so count only the sets of land."
}

pub fn exercise() -> Exercise<Board, i32> {
    let grid = Grid::of_digits("grid", LAND, "`1` for land and `0` for water").sides(SIDE).quoted();
    // Its islands are too small for a bare union-find to matter, and too few for a new scan each.
    let blocks =
        Shape::new("blocks", "square islands of one size, close together", 6400, |size, _| {
            let (width, height) = square(size.min(14_400));
            Board::from_fn(width, height, &mut |x, y| (x % 12 < 11 && y % 12 < 11).into())
        });
    Exercise::new(grid.clone(), |board| count(board, Moves::FOUR))
        .examples(&[
            ("lesson", "grid = 10100/11101/00010"),
            ("all_water", "grid = 000/000"),
            ("one_cell", "grid = 1"),
            ("corners_do_not_touch", "grid = 101/010/101"),
            ("hook_to_the_left", "grid = 001/101/111"),
            ("island_in_a_lake", "grid = 11111/10001/10101/10001/11111"),
            ("opposite_shores", "grid = 001/100"),
        ])
        .proof(|board, _| {
            let islands = (1..).zip(board.regions(Moves::FOUR, LAND));
            let groups: Vec<_> =
                islands.map(|(n, cells)| (format!("island {n}"), to_spots(cells))).collect();
            Marks { caption: words::count(groups.len(), "island"), groups, ..Marks::default() }
        })
        .shapes([blocks.strict()])
        .shapes(land_shapes(SIDE))
        .target("O(rows × columns)")
        .accepts_polynomial(land_cost_shapes())
        .mistakes(grid.movement(count))
        .mistakes(miscounts())
        .mistakes(union_slips())
        .mistakes(grid.position())
        .mistakes([never_marked(Board::of_digits("0000/0110/0000"), Board::of_digits("0"))])
        .mistakes(slowness())
        .mistakes([Row::slow(LINEAR_SCAN, |slow| slow.shape == "blocks")])
}

fn count(board: &Board, moves: Moves) -> i32 {
    board.regions(moves, LAND).len() as i32
}

/// Each land cell, with each land cell beside it that `moves` lead to.
fn touching(board: &Board, moves: Moves) -> Vec<(usize, usize)> {
    let around = |spot| board.neighbours_by(moves, spot).map(move |next| (spot, next));
    board
        .spots_of(LAND)
        .into_iter()
        .flat_map(around)
        .filter(|pair| board.cells[pair.1] == LAND)
        .collect()
}

fn miscounts() -> Vec<Row<Board, i32>> {
    let land = |board: &Board| board.spots_of(LAND).len() as i32;
    let on = |rows| move |_: &Board| Some(Board::of_digits(rows));
    vec![
        Row::model(LAND_UNSEEN, |_| 0).advice(
            "The answer is 0 whatever the grid holds. A cell is the character `'1'`, which is not the number 1; and does the count ever go up?",
        ),
        Row::model(LAND_COUNTED, land),
        Row::model(WATER_COUNTED, |board| count(board, Moves::FOUR) + board.spots_of(0).len() as i32),
        Row::model(NEVER_ADVANCES, |board: &Board| {
            let (mut left, mut starts) = (board.cells.clone(), 0);
            for spot in 0..left.len() {
                if left[spot] == LAND {
                    board.neighbours(spot).for_each(|next| left[next] = 0);
                    starts += 1;
                }
            }
            starts
        }),
        Row::model(ONE_COMPONENT, move |board| land(board).min(1)),
        Row::model(LONE_CELL, |board: &Board| {
            board.regions(Moves::FOUR, LAND).iter().filter(|island| island.len() > 1).count() as i32
        }),
        Row::model(MERGE_COUNTED_TWICE, move |board| land(board) - touching(board, Moves::FOUR).len() as i32 / 2)
            .advice("The count drops for every pair of neighbouring land cells, even two on one island. Only a merge of two islands makes one fewer: compare their roots, and join their roots."),
        // Straight islands are whole, but one that forks at its first cell is not.
        Row::symptom(STOPS_EARLY, |board, &answer| answer > count(board, Moves::FOUR))
            .gone_on(on("000000/011010/000010/000000"))
            .stays_on(on("0000/0110/0100/0000")),
    ]
}

/// Each flawed union-find, in each way that a scan may feed it and then count.
fn union_slips() -> Vec<Row<Board, i32>> {
    let mut rows = Vec::new();
    for moves in Moves::ORDERS.into_iter().step_by(2).take(4) {
        // A pair is joined when the scan is on its first cell, on its second, or on both.
        for is_joined in [usize::lt, usize::gt, usize::ne] {
            for (mistake, style) in Style::flawed() {
                let counts = move |board: &Board| {
                    let (mut sets, land) =
                        (UnionFind::styled(board.cells.len(), style), board.spots_of(LAND));
                    let pairs = touching(board, moves).into_iter().filter(|(a, b)| is_joined(a, b));
                    let merges = pairs.filter(|&(a, b)| sets.union(a, b)).count() as i32;
                    let roots = land.iter().filter(|&&spot| sets.parent[spot] == spot).count();
                    [land.len() as i32 - merges, roots as i32]
                };
                rows.extend([0, 1].map(|way| Row::model(mistake, move |board| counts(board)[way])));
            }
        }
    }
    rows
}
