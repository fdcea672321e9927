use kata_graph::{Coord, Grid};

pub fn call((grid, start, end): (Grid, Coord, Coord)) -> Option<Vec<Coord>> {
    let find_path: fn(&Grid, Coord, Coord) -> Option<Vec<Coord>> = super::find_path;
    find_path(&grid, start, end)
}
