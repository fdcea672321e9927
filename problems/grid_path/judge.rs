use kata_judge::prelude::*;
use kata_kinds::maze::{self, Maze, Mazes, Path};

pub fn exercise() -> Exercise<Maze, Path> {
    Exercise::new(Mazes::GRID, maze::shortest_path)
        .examples(&[
            ("lesson", "grid = S..#./.#.#./.#.../...#E"),
            ("start_is_end", "grid = ../.., start = (1,0), end = (1,0)"),
            ("open_room", "grid = S.../..../...E"),
            ("up_and_to_the_left", "grid = E#./.../.#S"),
            ("away_from_the_end_first", "grid = ...../.###./.S#E."),
            ("walled_off", "grid = S.#./..#E"),
            ("corners_do_not_touch", "grid = S#/#E"),
        ])
        .checked_by(Maze::check_path)
        .proof(Maze::path_marks)
        .target("O(width × height)")
        .shapes(maze::shapes())
        .mistakes(maze::mistakes::path_rows())
        .mistakes(maze::slow_rows())
}
