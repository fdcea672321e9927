use kata_judge::prelude::*;
use kata_kinds::maze::{self, Maze, Mazes, OPEN, Path, WALL};
use kata_kinds::mistakes::{EXPANDED_TWICE, LINEAR_SCAN};

kata_judge::mistakes! {
    WHOLE_GRID_READ "whole-grid-read"
    "Even cells that cannot be reached are looked at, as when the grid is copied or scanned before the search. Ask about a cell only once the search is next to it."
    SEARCHES_PAST_END "searches-past-the-end"
    "The search goes on after it has got to the end. At which moment can nothing that is still waiting lead to a shorter path?"
    WORST_FIRST "worst-first"
    "The cell that looks worst is taken first. `BinaryHeap` hands out its greatest entry, so check which way round your entries compare."
    UNGUIDED "unguided-search"
    "The search spreads as far away from its goal as towards it, as BFS and Dijkstra do, from one end or from both. The choice of the next cell has to take in how far each still is from `end`."
    HEURISTIC_TOO_WEAK "heuristic-too-weak"
    "The search is drawn towards the end, but too feebly, or only from some sides. With no walls in the way, the guess should be exactly the steps left, in all four directions."
}

const LOW_ON_A_SLANT: &str = "The guess is good along a row or a column, but too low on a slant, as a straight line is. With no diagonal steps, how many does it take to get three across and four down?";
const LIST_SCANNED: &str = "For each cell, it scans, sorts or shifts a list that grows with the input. The best waiting cell should come from a heap, and what is known of a cell from a table or a map.";

/// Whatever its ties, A* expands only promising cells. It queues each at most twice, because a
/// neighbour offers either the fewest steps or two more. So this pays for both entries to be
/// expanded, and for each to ask twice about four neighbours.
const READS_PER_CELL: u64 = 2 * 2 * 4;
/// Large enough to tell the straight-line distance from Manhattan's.
const BLOCK_SIZE: usize = 62_500;
/// Long enough that a search which runs down it cannot be mistaken for one that does not.
const FAR: usize = 200;

pub fn exercise() -> Exercise<Maze, Path> {
    Exercise::new(Mazes::GRID, maze::shortest_path)
        .examples(&[
            (
                "lesson",
                "...............
                 ...............
                 ...............
                 ...............
                 .......S.#...E.
                 .........#.....
                 ...............
                 ...............
                 ...............",
            ),
            ("start_is_end", "grid = .../..., start = (2,1), end = (2,1)"),
            ("every_route_ties", "grid = E..../...../....S"),
            ("out_of_a_pocket", "grid = ....../.###../.S.#E./.###../.#...."),
            ("near_side_is_longer", "grid = ......./.#####./S...#.E/###.#.#/###.#.#/###...#"),
            ("no_way_in", "grid = S..#./...#E"),
        ])
        .checked_by(Maze::check_path)
        .read_limit(check_reads)
        .proof(Maze::path_marks)
        .target("O(n log n), for n cells")
        .shapes(maze::shapes())
        .shapes(shapes())
        .mistakes(rows())
        .mistakes(maze::mistakes::path_rows())
        .mistakes(maze::slow_rows())
}

pub fn check_reads(maze: &Maze, reads: u64) -> Result<(), String> {
    // A search may begin at either end, so the larger count holds.
    let needed = reads.div_ceil(READS_PER_CELL) as usize;
    let mut cells = maze.promising_cells();
    if cells < needed {
        cells = cells.max(maze.reversed().promising_cells());
    }
    if cells >= needed {
        return Ok(());
    }
    Err(format!(
        "The answer is right, but took {} calls of `is_open`. With {}, the limit is {}, and {} would do.",
        words::number(reads),
        words::count(cells, "promising cell"),
        words::number(READS_PER_CELL * cells as u64),
        words::number(4 * cells as u64),
    ))
}

/// These tell a guided search from a blind one.
pub fn shapes() -> [Shape<Maze>; 4] {
    [
        // The outer rows are queued and never expanded, so the frontier grows with every step.
        Shape::new(
            "lane",
            "three open rows, with the ends in the middle one",
            12_000,
            |size, _| Maze::carved((size / 3, 3), (0, 1), (size / 3 - 1, 1), |_, _| true),
        ),
        Shape::new(
            "block",
            "a field with a solid square in it, and the ends at opposite corners of that",
            BLOCK_SIZE,
            |size, _| block(size),
        ),
        Shape::new(
            "field",
            "an open field, with the end straight to the right of the start",
            5000,
            |size, _| field(size),
        ),
        // The other axis and the other direction, and no straight walk will do.
        Shape::new(
            "pillar",
            "an open field, with the end straight above the start and one wall between",
            20_000,
            |size, _| {
                let mut maze = field(size);
                maze.board.cells[maze.start.midpoint(maze.end)] =
                    if maze.end - maze.start > 1 { WALL } else { OPEN };
                maze.transposed().reversed()
            },
        ),
    ]
}

/// Only the square's rim is promising. A guess that is exact along a row or a column, but low on a
/// slant, spreads far out from it.
fn block(size: usize) -> Maze {
    let side = size.isqrt();
    let (near, far) = (side / 6, side - 1 - side / 6);
    Maze::carved((side, side), (near, near), (far, far), |x, y| {
        x <= near || x >= far || y <= near || y >= far
    })
}

/// Only the line between the ends is promising, and there is room to spread around both of them.
fn field(size: usize) -> Maze {
    let height = (size / 2).isqrt();
    let (width, row) = (size / height, height / 2);
    Maze::carved((width, height), (width / 4, row), (width - 1 - width / 4, row), |_, _| true)
}

/// Why a search looks at too much, told by its reads on mazes that only one cause can explain.
fn rows() -> Vec<Row<Maze, Path>> {
    type Tried<'a> = Solution<'a, Maze, Path>;
    fn reads(it: &Tried, corridor: Maze) -> [u64; 4] {
        corridor.any_way_up().map(|maze| it.reads_on(&maze))
    }
    fn runs_far(it: &Tried, corridor: Maze) -> bool {
        reads(it, corridor).iter().all(|&reads| reads >= FAR as u64)
    }
    fn takes_worst_first(it: &Tried) -> bool {
        runs_far(it, Maze::corridor(FAR, 5, 0)) && !runs_far(it, Maze::corridor(0, 5, FAR))
    }
    let wasteful = |mistake, fits: fn(&Tried) -> bool| {
        Row::ending(mistake, |_, ending| matches!(ending, Ending::Wasteful))
            .provided(move |_, _, it| fits(it))
    };
    vec![
        wasteful(WHOLE_GRID_READ, |it| {
            it.reads_on(&maze::parse(&format!("S.E#{}", ".".repeat(FAR)))) >= FAR as u64
        }),
        wasteful(SEARCHES_PAST_END, |it| runs_far(it, Maze::corridor(0, 5, FAR))),
        wasteful(WORST_FIRST, takes_worst_first),
        maze::mistakes::PathTask::PLAIN
            .detour(WORST_FIRST)
            .provided(|_, _, it| takes_worst_first(it)),
        wasteful(UNGUIDED, |it| {
            let (roomy, bare) =
                (reads(it, Maze::corridor(FAR, FAR, FAR)), reads(it, Maze::corridor(0, FAR, 0)));
            roomy.into_iter().zip(bare).all(|(roomy, bare)| roomy * 10 >= bare * 18)
        }),
        // With no path every cell is promising, so only repeats can go over the limit.
        wasteful(EXPANDED_TWICE, |it| {
            it.fails(&Maze::carved((11, 9), (0, 0), (10, 8), |x, _| x < 9))
        }),
        wasteful(HEURISTIC_TOO_WEAK, |it| {
            field(5000).any_way_up().iter().any(|maze| it.fails(maze))
        }),
        wasteful(HEURISTIC_TOO_WEAK, |it| it.fails(&block(BLOCK_SIZE))).advice(LOW_ON_A_SLANT),
        Row::slow(LINEAR_SCAN, |it| {
            matches!(it.measure, Measure::Steps | Measure::Time)
                && ["corridor", "comb", "open", "branches", "lane"].contains(&it.shape)
        })
        .advice(LIST_SCANNED),
    ]
}
