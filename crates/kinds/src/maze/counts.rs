//! The mistakes of a search that returns only how many steps it takes through a maze.

use kata_judge::prelude::*;

use super::layout::Maze;
use super::mistakes::HEURISTIC_OVERESTIMATES;
use super::shapes::decoys;
use super::text::parse;
use crate::board::mistakes::{OFF_THE_BORDER, XY_SWAPPED};
use crate::mistakes::*;

type Steps = Option<usize>;

/// `steps` gives the right answer. `like` turns a maze of open cells and walls into an input that
/// asks the same question as the one given. The exercise's models go before these rows.
pub fn count_rows<I: 'static>(
    steps: fn(&I) -> Steps,
    like: fn(&I, Maze) -> I,
) -> Vec<Row<I, Steps>> {
    let passes = move |input: &I, solution: &Solution<I, Steps>, maze: Maze| {
        maze.any_way_up().into_iter().all(|maze| solution.passes(&like(input, maze)))
    };
    let too_many = |mistake| {
        Row::symptom(mistake, move |input, &given| steps(input).is_some() && given > steps(input))
    };
    let fork = || Maze::corridor(3, 3, 3);
    let square = || parse("S../.../..E");
    vec![
        Row::symptom(CELLS_COUNTED, move |input, &given| given == steps(input).map(|it| it + 1))
            .provided(move |input, _, it| !passes(input, it, parse("SE"))),
        Row::symptom(NUMBER_FOR_NONE, move |input, &given: &Steps| {
            steps(input).is_none() && given.is_some_and(|it| it == 0 || it >= i32::MAX as usize)
        }),
        too_many(VISITS_COUNTED).provided(move |input, _, it| {
            passes(input, it, parse("S..E")) && !passes(input, it, fork())
        }),
        too_many(STACK_FOR_QUEUE).provided(move |input, _, it| {
            passes(input, it, fork()) && !passes(input, it, parse("S..../.###./E...."))
        }),
        // Only a search that aims at its target can be misled by a decoy.
        too_many(HEURISTIC_OVERESTIMATES).provided(move |input, _, it| {
            let mut decoys = decoys().iter().map(|maze| like(input, maze.clone()));
            passes(input, it, parse("S..../.###./E....")) && decoys.any(|decoy| {
                matches!(it.on(&decoy), Ending::Wrong(given) if given == steps(&decoy).map(|it| it + 2))
            })
        }),
        Row::panic(OFF_THE_BORDER, |_, message| message.contains("out of bounds")).provided(
            move |input, _, it| {
                !passes(input, it, square()) && passes(input, it, square().framed())
            },
        ),
        Row::panic(XY_SWAPPED, |_, message| message.contains("out of bounds")).provided(
            move |input, _, it| {
                passes(input, it, square()) && !passes(input, it, parse("S..../....E").framed())
            },
        ),
        Row::ending(NEVER_MARKED, |_, ending| matches!(ending, Ending::Endless { .. })).provided(
            move |input, _, it| {
                it.never_ends(&like(input, parse("S..#..E")))
                    && it.passes(&like(input, parse("S#E")))
            },
        ),
    ]
}
