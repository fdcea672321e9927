//! Tests the limit on reads itself, whatever `src/solution.rs` holds.

#[path = "../judge.rs"]
mod judge;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use kata_judge::Rng;
use kata_kinds::maze::{self, Maze, WALL};
use pathfinding::prelude::{astar, bfs, bfs_bidirectional, dijkstra};
use rstest::rstest;

fn open_neighbours(maze: &Maze, spot: usize) -> Vec<usize> {
    maze.board.neighbours(spot).filter(|&next| maze.board.cells[next] != WALL).collect()
}

fn mazes(rng: &mut Rng) -> Vec<Maze> {
    let mut mazes: Vec<_> = (0..400).map(|_| maze::random(rng.usize(1..400), rng)).collect();
    mazes
        .extend(maze::shapes().iter().chain(&judge::shapes()).map(|shape| (shape.build)(900, rng)));
    mazes
}

/// Ranks an entry among those of equal total, given its steps.
type TieBreak = fn(usize, &mut Rng) -> usize;

/// The most wasteful A* that has to pass: it has no closed set, expands stale entries again, and
/// asks twice about all four neighbours.
fn careless_reads(maze: &Maze, from: usize, to: usize, tie: TieBreak, rng: &mut Rng) -> u64 {
    let mut best = vec![usize::MAX; maze.size()];
    best[from] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, 0, from))]);
    let mut reads = 0;
    while let Some(Reverse((_, _, spot))) = heap.pop().filter(|entry| entry.0.2 != to) {
        reads += 8;
        let steps = best[spot] + 1;
        for next in open_neighbours(maze, spot) {
            if steps < best[next] {
                best[next] = steps;
                heap.push(Reverse((steps + maze.straight(next, to), tie(steps, rng), next)));
            }
        }
    }
    reads
}

#[rstest]
#[case::at_random(|_, rng: &mut Rng| rng.usize(..))]
#[case::fewest_steps_first(|steps, rng: &mut Rng| steps * 100 + rng.usize(..100))]
#[case::most_steps_first(|steps, rng: &mut Rng| usize::MAX - steps * 100 - rng.usize(..100))]
#[case::by_position(|_, _: &mut Rng| 0)]
fn a_careless_a_star_is_allowed_from_either_end_under_any_ties(#[case] tie: TieBreak) {
    let rng = &mut Rng::with_seed(1);
    for maze in mazes(rng) {
        for (from, to) in [(maze.start, maze.end), (maze.end, maze.start)] {
            let reads = careless_reads(&maze, from, to, tie, rng);
            assert_eq!(judge::check_reads(&maze, reads), Ok(()), "{maze:?}");
        }
    }
}

#[test]
fn a_library_a_star_is_right_and_allowed_and_a_spoilt_path_is_not_right() {
    let rng = &mut Rng::with_seed(2);
    for maze in mazes(rng) {
        let mut reads = 0;
        let expand = |&spot: &usize| {
            reads += 4;
            open_neighbours(&maze, spot).into_iter().map(|next| (next, 1))
        };
        let guess = |&spot: &usize| maze.straight(spot, maze.end);
        let found = astar(&maze.start, expand, guess, |&spot| spot == maze.end);
        let path = found.map(|found| found.0.iter().map(|&spot| maze.board.coord(spot)).collect());
        assert_eq!(judge::exercise().check(&maze, &path), Ok(()), "{maze:?}");
        assert_eq!(judge::check_reads(&maze, reads), Ok(()), "{maze:?}");

        let mut spoilt = path.unwrap_or_default();
        if !spoilt.is_empty() {
            spoilt.remove(rng.usize(..spoilt.len()));
        }
        assert!(judge::exercise().check(&maze, &Some(spoilt)).is_err(), "{maze:?}");
    }
}

/// Each is charged one read for a cell that it expands, which is the least that it could need.
#[rstest]
fn blind_searches_are_refused(#[values("field", "pillar")] name: &str) {
    let shape = judge::shapes().into_iter().find(|shape| shape.name == name).unwrap();
    let maze = (shape.build)(shape.size, &mut Rng::with_seed(0));
    let reads = std::cell::Cell::new(0);
    let expand = |&spot: &usize| {
        reads.set(reads.get() + 1);
        open_neighbours(&maze, spot)
    };
    let is_end = |&spot: &usize| spot == maze.end;

    bfs(&maze.start, expand, is_end).unwrap();
    assert!(judge::check_reads(&maze, reads.take()).is_err());
    bfs_bidirectional(&maze.start, &maze.end, expand, expand).unwrap();
    assert!(judge::check_reads(&maze, reads.take()).is_err());
    dijkstra(&maze.start, |spot| expand(spot).into_iter().map(|next| (next, 1)), is_end).unwrap();
    assert!(judge::check_reads(&maze, reads.take()).is_err());
}

#[rstest]
#[case::round_a_wall("......../.S.#...E/...#..../........", 17)]
#[case::only_the_line("...../.S.E./.....", 3)]
#[case::the_whole_rectangle("S.../..E./....", 6)]
#[case::the_larger_room_when_there_is_no_path("S#.E.#..", 3)]
fn the_limit_is_sixteen_reads_for_each_promising_cell(#[case] text: &str, #[case] cells: u64) {
    let maze = maze::parse(text);
    assert_eq!(judge::check_reads(&maze, 16 * cells), Ok(()));
    let finding = judge::check_reads(&maze, 16 * cells + 1).unwrap_err();
    assert!(finding.contains(&format!("With {cells} promising cells")), "{finding}");
}
