//! LeetCode 994: the minutes until every orange is rotten.

use kata_judge::prelude::*;
use kata_kinds::board::mistakes::THROUGH_A_WALL;
use kata_kinds::board::{Board, UNREACHED, snake, square};
use kata_kinds::grid::mistakes::*;
use kata_kinds::grid::{Grid, Spread};
use kata_kinds::mistakes::*;

const EMPTY: i32 = 0;
const FRESH: i32 = 1;
const ROTTEN: i32 = 2;
const ROT: Spread = Spread { source: ROTTEN, open: FRESH };
const CELLS: usize = 100;
/// One line of 64 oranges, which is as long as a line that never touches itself can be here.
const SLOWEST: &str = "0120111110/1101100011/1011011101/1110110101/0001101101/\
                       1111011011/0000110010/1111100011/1000011101/1111110111";

kata_judge::mistakes! {
    NOTHING_FRESH "nothing-to-reach"
    "It fails only when no orange is fresh at the start. Then there is nothing to wait for, whether or not any is rotten."
    NOTHING_ROTTEN "no-source"
    "It fails only when no orange is rotten at the start. An empty queue does not mean that the work is done: is anything still fresh?"
    SURVIVOR_IGNORED "unreached-ignored"
    "A time is returned although an orange never rots. When the spreading stops, find out whether any is still fresh."
    SURVIVOR_IMAGINED "false-survivor"
    "It returns -1 although every orange rots. Does your count of what is left take in only fresh oranges, and does each that rots come off it?"
    SURVIVOR_AWAITED "unreached-awaited"
    "It waits for an orange that never rots. The spreading is over as soon as a minute changes nothing."
}

pub fn exercise() -> Exercise<Board, i32> {
    let legend = "`0` for an empty cell, `1` for a fresh orange and `2` for a rotten one";
    let grid = Grid::of_digits("grid", ROTTEN, legend).sides(10);
    let (tiny, random) = (grid.clone(), grid.clone());
    Exercise::new(grid.clone(), right)
        .examples(&[
            ("lesson", "grid = [[2,1,1,1],[1,0,0,1],[1,1,0,2]]"),
            ("no_oranges", "grid = [[0,0]]"),
            ("nothing_fresh", "grid = [[2,0],[2,2]]"),
            ("nothing_rotten", "grid = [[1,1]]"),
            ("from_both_ends", "grid = [[2,1,1,1,1,2]]"),
            ("up_and_to_the_left", "grid = [[1,1,1],[1,1,2]]"),
            ("corners_do_not_touch", "grid = [[2,1,0],[0,0,1]]"),
        ])
        .checked_by(|board, answer, right| match answer == right {
            true => Ok(()),
            false => {
                Err(format!("It returned {answer}, but the answer is {right}: {}.", reason(board))
                    .into())
            }
        })
        .proof(|board, _| {
            let minutes = ROT.distances(board);
            let at = |minute| to_spots((0..minutes.len()).filter(|&spot| minutes[spot] == minute));
            let groups = (0..).map(|minute| (format!("minute {minute}"), at(minute)));
            let groups = groups.take_while(|group| !group.1.is_empty()).collect();
            Marks { groups, caption: reason(board), ..Marks::default() }
        })
        .tiny(move || [tiny.tiny(), vec![Board::of_digits(SLOWEST)]].concat())
        // Left to chance, most trays would have the answer -1, which hides a wrong time.
        .random(move |size, rng| {
            let board = random.random(size, rng);
            if rng.u8(..4) == 0 { board } else { without_survivors(&board).unwrap_or(board) }
        })
        .random_sizes(&[(16, 900), (36, 400), (CELLS, 200)])
        .shapes(shapes())
        .target("O(rows × columns)")
        .accepts_polynomial([line().sized(16_384), strip(), corner().sized(16_384)])
        .mistakes(edge_cases())
        .mistakes(ROT.mistakes(time_for))
        .mistakes(grid.indexing())
        .mistakes(wrong_clocks(&grid))
        .mistakes(grid.position())
}

/// The first of the fresh oranges that rot last, and its minute, which may be [`UNREACHED`].
fn last_to_rot(board: &Board, minutes: &[u32]) -> Option<(usize, u32)> {
    let fresh = board.spots_of(FRESH).into_iter().rev();
    fresh.map(|spot| (spot, minutes[spot])).max_by_key(|&(_, minute)| minute)
}

/// What the task asks for, if the oranges rot at these `minutes`.
fn time_for(board: &Board, minutes: &[u32]) -> i32 {
    last_to_rot(board, minutes).map_or(0, |(_, minute)| minute.try_into().unwrap_or(-1))
}

fn right(board: &Board) -> i32 {
    time_for(board, &ROT.distances(board))
}

fn reason(board: &Board) -> String {
    let orange = |spot| format!("the orange at grid{}", board.index(spot));
    match last_to_rot(board, &ROT.distances(board)) {
        None => "no orange is fresh at the start".into(),
        Some((spot, UNREACHED)) => format!("{} never rots", orange(spot)),
        Some((spot, minute)) => {
            format!("{} rots in minute {minute}, and none rots later", orange(spot))
        }
    }
}

fn without_survivors(board: &Board) -> Option<Board> {
    let (minutes, mut survivors) = (ROT.distances(board), board.spots_of(FRESH));
    survivors.retain(|&spot| minutes[spot] == UNREACHED);
    (!survivors.is_empty()).then(|| board.with(&survivors, EMPTY))
}

fn full(size: usize, cell: i32) -> Board {
    Board::filled(square(size).0, square(size).1, cell)
}

/// Large enough to stop a search that tries every route. LeetCode accepts one that follows every
/// shortest route, so no graded shape has an open space that would stop that.
fn corner() -> Shape<Board> {
    Shape::new("corner", "a full tray that rots from one corner", 42, |size, _| {
        full(size, FRESH).with(&[0], ROTTEN)
    })
}

fn line() -> Shape<Board> {
    Shape::new("snake", "one winding line of oranges that rots from its end", CELLS, |size, _| {
        snake(square(size), 2, FRESH, EMPTY).with(&[0], ROTTEN)
    })
}

/// A search that follows every shortest route is costly here, and still comes to an end.
fn strip() -> Shape<Board> {
    Shape::new("strip", "two full rows that rot from one corner", 4096, |size, _| {
        Board::filled(size / 2, 2, FRESH).with(&[0], ROTTEN)
    })
}

fn shapes() -> Vec<Shape<Board>> {
    vec![
        corner(),
        Shape::new("rotten", "a full tray with no fresh orange", CELLS, |size, _| {
            full(size, ROTTEN)
        }),
        Shape::new("fresh", "a full tray with no rotten orange", CELLS, |size, _| {
            full(size, FRESH)
        }),
        Shape::new("last", "a full tray where only the last orange is fresh", CELLS, |size, _| {
            full(size, ROTTEN).with(&[0], FRESH).half_turned()
        }),
        line(),
        Shape::new(
            "quarters",
            "four blocks of oranges that each rot from a corner",
            CELLS,
            |size, _| {
                let (width, height) = square(size);
                let board = Board::from_fn(width, height, &mut |x, y| {
                    (x != width / 2 && y != height / 2).into()
                });
                board.with(&[0, width - 1, (height - 1) * width, height * width - 1], ROTTEN)
            },
        ),
    ]
}

/// For a row that is told by what a solution does on this tray.
fn on(rows: &'static str) -> impl Fn(&Board) -> Option<Board> {
    move |_| Some(Board::of_digits(rows))
}

fn edge_cases() -> Vec<Row<Board, i32>> {
    let without = |mistake, cell| {
        Row::trigger(mistake, on("2111"))
            .rare()
            .gone_on(on("2101"))
            .when(move |board, _| !board.cells.contains(&cell))
    };
    let gives_up_on = |cell| {
        Row::model(
            SURVIVOR_IMAGINED,
            move |board: &Board| if board.cells.contains(&cell) { -1 } else { right(board) },
        )
    };
    vec![
        gives_up_on(FRESH),
        gives_up_on(EMPTY),
        never_marked(Board::of_digits("2111"), Board::of_digits("0")).stays_on(on("1112")),
        Row::trigger(SURVIVOR_AWAITED, without_survivors).if_endless().gone_on(on("2111")).rare(),
        without(NOTHING_FRESH, FRESH),
        without(NOTHING_ROTTEN, ROTTEN),
        Row::slow(EXPANDED_TWICE, |slow| slow.explosive && slow.hoards),
        Row::slow(UNMARKED_ON_BACKTRACK, |slow| slow.explosive).advice(
            "The search follows every route to each orange. To leave the marks in place would make the times wrong, as a first route need not be the shortest. Which order of visits makes it so?",
        ),
    ]
}

/// People keep the time in so many ways that these rows go by telling trays, and not by models.
fn wrong_clocks(grid: &Grid) -> Vec<Row<Board, i32>> {
    let gives = |row: Row<Board, i32>, trays: &'static [&str], time: i32| {
        row.provided(move |_, _, solution| {
            trays.iter().any(|rows| matches!(solution.on(&Board::of_digits(rows)), Ending::Wrong(it) if it == time))
        })
    };
    // Each of these takes three minutes.
    const LINES: &[&str] = &["2111", "1112", "2/1/1/1", "1/1/1/2"];
    let wrong = |mistake| Row::symptom(mistake, |_, _| true);
    let if_lines_pass =
        |row| LINES.iter().fold(row, |row: Row<Board, i32>, rows| row.gone_on(on(rows)));
    let off_by = |mistake, minutes| {
        let row = Row::symptom(mistake, move |board, &time| time == right(board) + minutes);
        gives(gives(row, &LINES[..1], 3 + minutes), &LINES[3..], 3 + minutes)
    };
    let late = |mistake| Row::symptom(mistake, |board, &time| (0..time).contains(&right(board)));
    let early = |mistake| Row::symptom(mistake, |board, &time| time < right(board));
    let forks_pass = |row| if_lines_pass(row).gone_on(on("121"));
    const OPEN: &str = "1111/1111/1211/1111";
    vec![
        off_by(LEVEL_TOO_MANY, 1).advice(
            "The answer is one too high. The oranges that start rotten are at minute 0, and the last round, in which nothing new rots, takes no time.",
        ),
        off_by(LEVEL_TOO_FEW, -1),
        gives(early(LEVELS_RUN_TOGETHER), LINES, 1).advice(
            "An orange that has just rotted passes the rot on within the same minute. Keep this minute's oranges apart from the next's.",
        ),
        gives(if_lines_pass(wrong(THROUGH_A_WALL)).gone_on(on("1")), &["2001"], 3)
            .advice("Rot crosses cells that hold no orange. Only a fresh orange can catch it and pass it on."),
        if_lines_pass(Row::trigger(SURVIVOR_IGNORED, without_survivors).if_wrong())
            .when(|_, ending| matches!(ending, Ending::Wrong(0..))),
        // Taken newest first, an orange that has just rotted gets the turn of the idle source.
        gives(if_lines_pass(wrong(STACK_FOR_QUEUE)), &["2211", "1122"], 1),
        gives(late(COUNTED_PER_NODE), &["010/121/010"], 4),
        gives(if_lines_pass(late(COUNTED_PER_NODE)), &["11211"], 3),
        forks_pass(wrong(MARKED_ON_POP)).gone_on(on("21012")).stays_on(on("212")),
        forks_pass(wrong(MARKED_ON_POP)).gone_on(on("21012")).gone_on(on("21112")).stays_on(on("2112")),
        forks_pass(wrong(MARKED_ON_POP)).gone_on(on("21012")).gone_on(on("2101")).stays_on(on("21201")),
        grid.if_right_on(|board| ROT.with_one_source(&board), Row::trigger(SOURCES_APART, |board| ROT.with_one_source(board)))
            .when(|board, _| board.spots_of(ROTTEN).len() > 1),
        forks_pass(late(STACK_FOR_QUEUE)).stays_on(on(OPEN)),
        early(TOO_FEW_ROUNDS)
            .when(|board, _| right(board) >= board.width.max(board.height()) as i32)
            .gone_on(on(OPEN))
            .gone_on(on("21112"))
            .advice("It is right until the rot has a long way to go. A winding line takes more minutes than the grid has rows and columns, so go on until nothing changes."),
    ]
}
