use kata_graph::{Coord, Matrix};

type Steps = Option<usize>;

pub fn call((heights, start, end): (Matrix<u8>, Option<Coord>, Coord)) -> Steps {
    let from_start: fn(&Matrix<u8>, Coord, Coord) -> Steps = super::fewest_steps;
    let from_lowest: fn(&Matrix<u8>, Coord) -> Steps = super::fewest_steps_from_lowest;
    match start {
        Some(start) => from_start(&heights, start, end),
        None => from_lowest(&heights, end),
    }
}
