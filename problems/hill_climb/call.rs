use kata_graph::{Coord, Matrix};

type Steps = Option<usize>;

pub fn call((heights, start, end, is_from_lowest): (Matrix<u8>, Coord, Coord, bool)) -> Steps {
    let from_start: fn(&Matrix<u8>, Coord, Coord) -> Steps = super::fewest_steps;
    let from_lowest: fn(&Matrix<u8>, Coord) -> Steps = super::fewest_steps_from_lowest;
    if is_from_lowest { from_lowest(&heights, end) } else { from_start(&heights, start, end) }
}
