//! LeetCode 286: each room's distance from the nearest gate.

use kata_judge::prelude::*;
use kata_kinds::board::mistakes::THROUGH_A_WALL;
use kata_kinds::board::{Alphabet, Board, UNREACHED, noise, snake, square, staircase};
use kata_kinds::grid::mistakes::*;
use kata_kinds::grid::{Grid, Spread, first_difference, sprinkled};
use kata_kinds::mistakes::*;

type Rooms = Vec<Vec<i32>>;

const WALL: i32 = -1;
const GATE: i32 = 0;
const ROOM: i32 = i32::MAX;
const WALK: Spread = Spread { source: GATE, open: ROOM };
const SIDE: usize = 250;
const CELLS: Alphabet = Alphabet {
    letter: |letter| (letter == '∞').then_some(ROOM),
    numbers: Some(WALL..=ROOM),
    legend: "`-1` for a wall, `0` for a gate, and `INF` or `2147483647` for a room",
};

kata_judge::mistakes! {
    UNREACHED_OVERWRITTEN "unreached-overwritten"
    "It fails only on rooms that have no way to a gate. Those must keep 2147483647, and not a marker of your own."
}

pub fn exercise() -> Exercise<Board, Rooms> {
    let grid =
        Grid::of("rooms", &[WALL, ROOM, GATE], CELLS).sides(SIDE).drawn_as(|cell| match cell {
            WALL => '#',
            GATE => '0',
            _ => '.',
        });
    Exercise::new(grid.clone(), right)
        .examples(&[
            ("lesson", "rooms = [[0,INF,INF,INF,INF],[INF,-1,-1,INF,0],[INF,-1,INF,-1,INF]]"),
            ("no_gate", "rooms = [[INF,INF]]"),
            ("behind_a_wall", "rooms = [[0,INF,INF,-1,INF]]"),
            ("from_both_ends", "rooms = [[0,INF,INF,INF,0]]"),
            ("round_a_wall", "rooms = [[INF,INF,INF],[INF,-1,INF],[INF,-1,0]]"),
        ])
        .checked_by(check)
        .proof(|board, _| WALK.farthest_way(board))
        .random_sizes(&[(20, 700), (49, 400), (72, 100)])
        .shapes(shapes())
        .target("O(rows × columns)")
        .accepts_polynomial([
            Shape::new("strip", "two rows of rooms with a gate in one corner", 4096, |size, _| {
                Board::filled(size / 2, 2, ROOM).with(&[0], GATE)
            }),
            hall().sized(16_384),
            corridor().sized(16_384),
            front().sized(32_768),
        ])
        .mistakes([Row::model(INPUT_UNCHANGED, Board::rows)])
        .mistakes(WALK.mistakes(filled))
        .mistakes(grid.indexing())
        .mistakes(wrong_numbers(&grid))
        .mistakes(grid.position())
        .mistakes(slowness())
}

fn filled(board: &Board, distances: &[u32]) -> Rooms {
    board.overlaid(distances).rows()
}

fn right(board: &Board) -> Rooms {
    filled(board, &WALK.distances(board))
}

fn check(board: &Board, answer: &Rooms, right: &Rooms) -> Result<(), Flaw> {
    let Some((spot, found, wanted)) = first_difference(board, answer, right)? else {
        return Ok(());
    };
    let reason = match wanted {
        WALL => "it is a wall, and must stay -1".into(),
        GATE => "it is a gate, and must stay 0".into(),
        ROOM => format!("it has no way to a gate, and must stay {ROOM}"),
        _ => format!("its nearest gate is {} away", words::count(wanted as usize, "move")),
    };
    Err(Flaw::at([spot], format!("rooms{} ends as {found}, but {reason}.", board.index(spot))))
}

fn open(size: usize) -> Board {
    Board::filled(square(size).0, square(size).1, ROOM)
}

/// Small, because LeetCode accepts a depth-first search that follows every shortest way. So no
/// graded floor has a large open space.
fn hall() -> Shape<Board> {
    Shape::new("hall", "an open square with a gate in one corner", 64, |size, _| {
        open(size).with(&[0], GATE)
    })
}

fn front() -> Shape<Board> {
    Shape::new("front", "an open square with gates all along one side", 49, |size, _| {
        open(size).with(&open(size).sides()[0], GATE)
    })
}

fn corridor() -> Shape<Board> {
    Shape::new("corridor", "one winding corridor with a gate at its end", 2500, |size, _| {
        snake(square(size), 2, ROOM, WALL).with(&[0], GATE).half_turned()
    })
}

fn shapes() -> Vec<Shape<Board>> {
    let strip = |size: usize, rng: &mut Rng| {
        sprinkled(
            noise(((size / 3).min(SIDE), 3), &[ROOM, ROOM, WALL], rng),
            1 + size / 60,
            GATE,
            rng,
        )
    };
    vec![
        hall(),
        front(),
        corridor(),
        Shape::new("gates", "a square of gates and rooms, at random", 1600, |size, rng| {
            noise(square(size), &[GATE, ROOM], rng)
        }),
        Shape::new("wide", "three long rows with walls and a few gates", 3 * SIDE, strip),
        Shape::new("tall", "three long columns with walls and a few gates", 3 * SIDE, strip)
            .map(|board, _| board.transposed()),
        Shape::new(
            "stairs",
            "one corridor that fills two thirds of the floor",
            SIDE * SIDE,
            |size, _| staircase(square(size), ROOM, WALL).with(&[0], GATE),
        )
        .lenient(),
        Shape::new(
            "offices",
            "a square that is mostly walls, with a few gates",
            10_000,
            |size, rng| {
                sprinkled(
                    noise(square(size), &[ROOM, ROOM, WALL, WALL, WALL], rng),
                    1 + size / 30,
                    GATE,
                    rng,
                )
            },
        ),
    ]
}

fn wrong_numbers(grid: &Grid) -> Vec<Row<Board, Rooms>> {
    // Whether each cell that is wrong fits, given what it holds and what it should.
    let only = |mistake, fits: fn(i32, i32) -> bool| {
        Row::symptom(mistake, move |board, answer: &Rooms| {
            let mut cells = answer.concat().into_iter().zip(right(board).concat());
            answer.len() == board.height()
                && cells.all(|(found, wanted)| found == wanted || fits(found, wanted))
        })
    };
    // In these plans, 0 stands for a wall, 1 for a room and 2 for a gate.
    let plan = |rows| Board::of_digits(rows).mapped(&|cell| [WALL, ROOM, GATE][cell as usize]);
    let too_far = |mistake| only(mistake, |found, wanted| wanted > 0 && found > wanted);
    let without_walls = |board: Board| Some(board.with(&board.spots_of(WALL), ROOM));
    let one_gate = |board: Board| WALK.with_one_source(&board);
    vec![
        never_marked(plan("0000/0211/0000"), plan("0")),
        Row::model(THROUGH_A_WALL, |board: &Board| {
            let mut distances = board.distances(&board.spots_of(GATE), |_, _| true);
            board.spots_of(WALL).into_iter().for_each(|spot| distances[spot] = UNREACHED);
            filled(board, &distances)
        }),
        only(UNREACHED_OVERWRITTEN, |_, wanted| wanted == ROOM).gone_on(move |_| Some(plan("2110/0011"))).stays_on(move |_| Some(plan("1"))),
        only(COUNTER_TOO_NARROW, |found, wanted| [(wanted as i8).into(), (wanted as i16).into()].contains(&found) && wanted != ROOM),
        only(START_NOT_MARKED, |_, wanted| wanted == GATE)
            .advice("A gate is given a distance of its own. Step only onto cells that still hold 2147483647."),
        grid.if_right_on(one_gate, too_far(SOURCES_APART).gone_on(move |board| one_gate(board.clone()))),
        grid.if_right_on(without_walls, too_far(TOO_FEW_ROUNDS))
            .gone_on(move |_| Some(plan("00100/00100/11211/00100/00100"))),
    ]
}
