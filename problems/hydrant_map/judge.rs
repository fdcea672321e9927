//! Each block's distance from the closest hydrant.

use kata_judge::prelude::*;
use kata_kinds::board::mistakes::DIRECTION_MISSING;
use kata_kinds::board::{Board, noise, square};
use kata_kinds::grid::mistakes::*;
use kata_kinds::grid::{Grid, Spread, first_difference, sprinkled};
use kata_kinds::mistakes::*;

type Lengths = Vec<Vec<u32>>;

const HYDRANT: i32 = 1;
const WATER: Spread = Spread { source: HYDRANT, open: 0 };
const BLOCKS: usize = 100_000;

pub fn exercise() -> Exercise<Board, Lengths> {
    let legend = "`1` or `true` for a hydrant, and `0` or `false` for none";
    let grid = Grid::of_digits("town", HYDRANT, legend).sides(BLOCKS).most_cells(BLOCKS);
    Exercise::new(grid.clone(), right)
        .examples(&[
            ("two_hydrants", "town = [[1,0,0,0],[0,0,0,1]]"),
            ("in_the_middle", "town = [[0,0,0],[0,1,0],[0,0,0]]"),
            ("in_a_corner", "town = [[1,0,0],[0,0,0],[0,0,0]]"),
        ])
        .rule(|town| match town.cells.contains(&HYDRANT) {
            true => Ok(()),
            false => Err("the town has no hydrant".into()),
        })
        .checked_by(check)
        .proof(|town, _| WATER.farthest_way(town))
        .random(|size, rng| {
            let (width, height) = Board::random_sides(size, rng);
            let most = if rng.bool() { 3 } else { size };
            sprinkled(Board::filled(width, height, 0), rng.usize(1..=most), HYDRANT, rng)
        })
        .explored(|town| town.cells.len())
        .shapes(shapes())
        .target("O(rows × columns)")
        .mistakes(WATER.mistakes(rows))
        .mistakes(grid.indexing())
        .mistakes([
            Row::symptom(INFINITY_TOO_SMALL, |town, answer: &Lengths| {
                let cap = answer.concat().into_iter().max().unwrap_or(0);
                cap > 1 && right(town).concat().into_iter().map(|it| it.min(cap)).eq(answer.concat())
            }),
            Row::symptom(START_NOT_MARKED, |_, _| true)
                .provided(|_, _, it| matches!(it.on(&Board::of_digits("10")), Ending::Wrong(map) if map == [[2, 1]]))
                .advice("A hydrant's own block is given a length. If 0 stands for \"not done yet\", it cannot also be a hydrant's answer."),
            // Water spreads rightly from some corners, but not from all.
            Row::symptom(DIRECTION_MISSING, |_, _| true)
                .provided(|_, _, it| {
                    let passes = [0, 4, 20, 24].map(|corner| it.passes(&Board::filled(5, 5, 0).with(&[corner], HYDRANT)));
                    passes.contains(&true) && passes.contains(&false)
                })
                .advice("Lengths spread well in some directions only. Check that all four are there, and that a sweep runs the way that its values have to travel."),
            never_marked(Board::of_digits("100"), Board::of_digits("1")),
            Row::slow(EXPANDED_TWICE, |slow| slow.explosive && slow.hoards),
            Row::slow(QUEUE_SHIFTED, |slow| slow.measure == Measure::Time),
            Row::slow(SEARCH_PER_START, |slow| slow.shape == "crowded" && !slow.explosive).advice(
                "The work grows with the blocks times the hydrants, or with the square of the blocks. Neighbouring blocks have nearly the same answer: can they share the work?",
            ),
        ])
}

fn rows(town: &Board, distances: &[u32]) -> Lengths {
    distances.chunks(town.width).map(<[u32]>::to_vec).collect()
}

fn right(town: &Board) -> Lengths {
    rows(town, &WATER.distances(town))
}

fn check(town: &Board, answer: &Lengths, right: &Lengths) -> Result<(), Flaw> {
    first_difference(town, answer, right)?.map_or(Ok(()), |(spot, found, wanted)| {
        let (block, wanted) = (town.index(spot), words::count(wanted as usize, "length"));
        Err(Flaw::at(
            [spot],
            format!("The map has {found} at {block}, but that block takes {wanted}."),
        ))
    })
}

fn shapes() -> Vec<Shape<Board>> {
    let one_in_a_corner = |(width, height)| Board::filled(width, height, 0).with(&[0], HYDRANT);
    vec![
        Shape::new(
            "crowded",
            "a square town where half the blocks have a hydrant",
            16_384,
            |size, rng| noise(square(size), &[0, HYDRANT], rng).with(&[0], HYDRANT),
        ),
        Shape::new(
            "corner",
            "a square town with one hydrant, in a corner",
            4096,
            move |size, _| one_in_a_corner(square(size)),
        ),
        Shape::new("avenue", "one long column with a hydrant at the top", 4096, move |size, _| {
            one_in_a_corner((1, size))
        }),
        Shape::new(
            "street",
            "one long row with a hydrant at the far end",
            BLOCKS,
            move |size, _| one_in_a_corner((size, 1)).half_turned(),
        ),
        Shape::new(
            "suburb",
            "a square town with a few hydrants here and there",
            10_000,
            move |size, rng| sprinkled(one_in_a_corner(square(size)), size / 200, HYDRANT, rng),
        ),
    ]
}
