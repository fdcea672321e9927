//! The maze checker and the large mazes, against another library's search.

use kata_graph::{Coord, Grid};
use kata_judge::{Flaw, Kind, Rng};
use kata_kinds::board::Moves;
use kata_kinds::maze::{self, Maze, Mazes, OPEN, Path};
use pathfinding::prelude::{bfs, bfs_reach, dfs};
use rstest::rstest;

fn around(grid: &Grid, Coord { x, y }: Coord) -> Vec<Coord> {
    let steps = [(x, y.wrapping_sub(1)), (x.wrapping_sub(1), y), (x, y + 1), (x + 1, y)];
    let cells = steps.into_iter().map(|(x, y)| Coord { x, y });
    cells.filter(|&cell| grid.in_bounds(cell) && grid.is_open(cell)).collect()
}

/// What a solution is given.
fn arguments(maze: &Maze) -> (Grid, Coord, Coord) {
    borsh::from_slice(&maze.encode()).unwrap()
}

fn check(maze: &Maze, path: &Path) -> Result<(), Flaw> {
    maze.check_path(path, &maze::shortest_path(maze))
}

fn shortest(maze: &Maze) -> Path {
    let (grid, start, end) = arguments(maze);
    bfs(&start, |&cell| around(&grid, cell), |&cell| cell == end)
}

fn random_mazes() -> impl Iterator<Item = Maze> {
    let mut rng = Rng::with_seed(0);
    (1..150).cycle().take(500).map(move |size| maze::random(size, &mut rng))
}

fn shape(name: &str) -> Maze {
    let shape = maze::shape(name);
    (shape.build)(shape.size, &mut Rng::with_seed(0))
}

#[test]
fn pathfindings_answers_are_accepted_when_they_are_shortest() {
    for maze in random_mazes().chain(Mazes::GRID.tiny()) {
        let (grid, start, end) = arguments(&maze);
        let (best, any) =
            (shortest(&maze), dfs(start, |&cell| around(&grid, cell), |&cell| cell == end));
        assert_eq!(check(&maze, &best), Ok(()), "{}", Mazes::GRID.print(&maze));
        assert_eq!(
            check(&maze, &any).is_ok(),
            any.map(|path| path.len()) == best.map(|path| path.len()),
            "{}",
            Mazes::GRID.print(&maze)
        );
    }
}

#[test]
fn a_route_through_walls_is_as_short_as_a_search_of_every_state_finds() {
    for (breaks, maze) in (0..4).cycle().zip(random_mazes()) {
        let board = &maze.board;
        let next = |&(spot, walls): &(usize, usize)| {
            let enter = move |next| (next, walls + usize::from(board.cells[next] != OPEN));
            board.neighbours(spot).map(enter).filter(|state| state.1 <= breaks)
        };
        let states = bfs(&(maze.start, 0), next, |state| state.0 == maze.end);
        let route = Maze { breaks, ..maze.clone() }.route_breaking(Moves::FOUR);
        assert_eq!(route.map(|it| it.len()), states.map(|it| it.len()));
    }
}

#[test]
fn a_spoilt_answer_is_rejected() {
    let mut rng = Rng::with_seed(1);
    for maze in random_mazes() {
        let (grid, start, end) = arguments(&maze);
        let spoilt = shortest(&maze).map_or(vec![Some(vec![]), Some(vec![start, end])], |path| {
            let at = rng.usize(..path.len());
            let with = |cells: &[Coord]| Some([&path[..at], cells, &path[at + 1..]].concat());
            // The last has the flat index of a cell on the path, but lies outside the grid.
            let Coord { x, y } = path[at];
            vec![
                None,
                with(&[]),
                with(&[path[at]; 2]),
                with(&[Coord { x: x + 1, y }]),
                with(&[Coord { x: x + grid.width(), y: y.saturating_sub(1) }]),
            ]
        });
        for path in spoilt {
            assert!(check(&maze, &path).is_err(), "{path:?} on {}", Mazes::GRID.print(&maze));
        }
    }
}

#[rstest]
#[case::wall(&[(0, 0), (1, 0), (1, 1)], "Move 1 goes from (0,0) to (1,0), which is a wall.")]
#[case::diagonal(&[(0, 0), (1, 1)], "Move 1 goes from (0,0) to (1,1), which is diagonal.")]
#[case::outside(&[(0, 0), (2, 0), (1, 1)], "The path holds (2,0), which is outside the grid.")]
fn a_flaw_names_the_first_bad_step(#[case] cells: &[(usize, usize)], #[case] message: &str) {
    let path = cells.iter().map(|&(x, y)| Coord { x, y }).collect();
    assert_eq!(check(&maze::parse("S#/.E"), &Some(path)).unwrap_err().message, message);
}

#[rstest]
#[case::hairpin("hairpin")]
#[case::snake("snake")]
fn a_winding_shape_has_a_path_through_most_of_its_cells(#[case] name: &str) {
    let maze = shape(name);
    assert!(shortest(&maze).unwrap().len() * 10 > maze.size() * 6);
}

#[test]
fn the_branches_have_thousands_of_tips_as_far_away_as_the_end() {
    let maze = shape("tips");
    let (grid, start, _) = arguments(&maze);
    let distances = maze.distances();
    let is_as_far =
        |&cell: &Coord| distances[maze.board.spot(cell).unwrap()] == distances[maze.end];
    assert_eq!(bfs_reach(start, |&cell| around(&grid, cell)).filter(is_as_far).count(), 4096);
}
