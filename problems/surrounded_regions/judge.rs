//! LeetCode 130: capture the regions that have no way to the border.

use kata_judge::prelude::*;
use kata_kinds::board::mistakes::THROUGH_A_WALL;
use kata_kinds::board::{Alphabet, Board, Moves, UNREACHED, noise, snake, square};
use kata_kinds::grid::mistakes::*;
use kata_kinds::grid::{Grid, Letters, first_difference};
use kata_kinds::mistakes::*;

const X: i32 = b'X' as i32;
const O: i32 = b'O' as i32;
const SIDE: usize = 200;
const LETTERS: Alphabet = Alphabet {
    letter: |letter| Some(letter.to_ascii_uppercase() as i32).filter(|cell| [X, O].contains(cell)),
    numbers: None,
    legend: "the letters `X` and `O`",
};

kata_judge::mistakes! {
    MARKS_LEFT "marks-left"
    "The board still holds a letter that is neither `X` nor `O`. Turn your marks back before you return, and write the letter O, not a zero."
    OUTCOME_INVERTED "outcome-inverted"
    "The regions that reach the border are captured, and the others are kept. It is the other way round."
    ALL_CAPTURED "safe-cells-captured"
    "Every `O` is captured. Does the search find the letter O on the border, and does your last pass give the safe cells back?"
}

pub fn exercise() -> Exercise<Board, Letters> {
    let grid = Grid::of("board", &[X, O], LETTERS).sides(SIDE).quoted();
    let random = grid.clone();
    Exercise::new(grid.clone(), |board| captured(board, Moves::FOUR))
        .examples(&[
            ("lesson", "board = XXXXX/XOOXO/XXXOO/XOXOX"),
            ("one_cell", "board = O"),
            ("wider_than_high", "board = XXXO/XOXO/XXXX"),
            ("corners_do_not_touch", "board = OXO/XOX/OXO"),
            ("out_at_the_top", "board = XXXOX/XOXOX/XOOOX/XXXXX"),
        ])
        .checked_by(check)
        .proof(|board, answer| {
            let cells = answer.0.concat();
            let lost = board.spots_of(O).into_iter().filter(|&spot| cells.get(spot) == Some(&X));
            Marks { groups: vec![("captured".into(), to_spots(lost))], ..Marks::default() }
        })
        // Left to chance, few regions would be closed, and fewer still have only one way out.
        .random(move |size, rng| {
            let mut board = random.random(size, rng);
            if rng.bool() {
                let mut border = board.sides().concat();
                rng.shuffle(&mut border);
                board = board.with(&border[rng.usize(..4)..], X);
            }
            board
        })
        .random_sizes(&[(25, 900), (49, 400), (144, 60), (625, 10)])
        .shapes(shapes())
        .target("O(rows × columns)")
        .accepts_polynomial([
            lake().sized(16_384),
            Shape { name: "narrow", ..passage(2).sized(16_384) },
            chequers().sized(16_384),
        ])
        .mistakes(wrong_cells())
        .mistakes(grid.movement(captured))
        .mistakes([cut_short(), lost_whole(), never_marked(letters("11/11"), letters("0"))])
        .mistakes(slowness())
}

/// Each spot's steps from the nearest `O` among `starts`.
fn from_border(board: &Board, moves: Moves, starts: &[usize]) -> Vec<u32> {
    let starts: Vec<_> = starts.iter().copied().filter(|&spot| board.cells[spot] == O).collect();
    board.distances_by(moves, &starts, |_, next| next == O)
}

/// The board with only those `O` cells left that are kept.
fn keeping(board: &Board, is_kept: &dyn Fn(usize) -> bool) -> Letters {
    let mut lost = board.spots_of(O);
    lost.retain(|&spot| !is_kept(spot));
    Letters(board.with(&lost, X).rows())
}

fn saved_from(board: &Board, moves: Moves, starts: &[usize]) -> Letters {
    let steps = from_border(board, moves, starts);
    keeping(board, &|spot| steps[spot] != UNREACHED)
}

fn captured(board: &Board, moves: Moves) -> Letters {
    saved_from(board, moves, &board.sides().concat())
}

fn check(board: &Board, answer: &Letters, right: &Letters) -> Result<(), Flaw> {
    let Some((spot, found, wanted)) = first_difference(board, &answer.0, &right.0)? else {
        return Ok(());
    };
    let reason = match (board.cells[spot], wanted) {
        (X, _) => "it was 'X' and must stay so",
        (_, X) => "it has no way to the border, so it must be 'X'",
        _ => "it has a way to the border, so it must stay 'O'",
    };
    let found = char::from_u32(found as u32).unwrap_or_default();
    Err(Flaw::at([spot], format!("board{} ends as {found:?}, but {reason}.", board.index(spot))))
}

/// From rows where 1 stands for `O`.
fn letters(rows: &str) -> Board {
    Board::of_digits(rows).mapped(&|cell| if cell == 1 { O } else { X })
}

fn lake() -> Shape<Board> {
    Shape::new("lake", "one large region inside a border of X", 1600, |size, _| {
        let board = Board::filled(square(size).0, square(size).1, O);
        board.with(&board.sides().concat(), X)
    })
}

/// A wider `pitch` makes it shorter, so that the slow methods that LeetCode accepts get through.
fn passage(pitch: usize) -> Shape<Board> {
    Shape::new(
        "passage",
        "one winding passage with a single way out",
        SIDE * SIDE,
        move |size, _| {
            let (width, height) = square(size.max(9));
            snake((width - 2, height - 2), pitch, O, X).framed(X).with(&[1], O).half_turned()
        },
    )
}

fn chequers() -> Shape<Board> {
    Shape::new("chequers", "a chequerboard, where each O is a region", 2500, |size, _| {
        Board::from_fn(square(size).0, square(size).1, &mut |x, y| [O, X][(x + y) % 2])
    })
}

fn shapes() -> Vec<Shape<Board>> {
    let strip = |size: usize, rng: &mut Rng| noise(((size / 5).min(SIDE), 5), &[X, O], rng);
    vec![
        Shape::new("open", "a square that is all O", 2500, |size, _| {
            Board::filled(square(size).0, square(size).1, O)
        }),
        lake(),
        chequers(),
        Shape::new("wide", "five long rows of random cells", 5 * SIDE, strip),
        Shape::new("tall", "five long columns of random cells", 5 * SIDE, strip)
            .map(|board, _| board.transposed()),
        passage(4),
        Shape::new("bay", "one large region with a single way out", SIDE * SIDE, |size, rng| {
            let board = (lake().build)(size.max(9), rng);
            board.with(&[board.cells.len() - 2], O)
        })
        .lenient(),
        Shape::new(
            "noise",
            "a square with half of its cells O, at random",
            SIDE * SIDE,
            |size, rng| noise(square(size), &[X, O], rng),
        ),
    ]
}

fn wrong_cells() -> Vec<Row<Board, Letters>> {
    let steps = |board: &Board| from_border(board, Moves::FOUR, &board.sides().concat());
    let by_steps = move |mistake, is_kept: fn(u32) -> bool| {
        Row::model(mistake, move |board| {
            let steps = steps(board);
            keeping(board, &|spot| is_kept(steps[spot]))
        })
    };
    let mut rows = vec![
        Row::symptom(MARKS_LEFT, |_, answer: &Letters| {
            answer.0.concat().iter().any(|cell| ![X, O].contains(cell))
        }),
        by_steps(INPUT_UNCHANGED, |_| true).stays_on(|_| Some(letters("1").framed(X).framed(X))),
        Row::model(THROUGH_A_WALL, |board: &Board| {
            let steps = board.distances(&board.sides().concat(), |_, next| next == O);
            keeping(board, &|spot| steps[spot] != UNREACHED)
        }).advice("A region is saved by an `X` on the border. Start a search only from a border cell that is `O`."),
        Row::model(START_NOT_MARKED, move |board: &Board| {
            let steps = steps(board);
            keeping(board, &|spot| board.neighbours(spot).any(|next| steps[next] != UNREACHED))
        }).advice("An `O` on the border is captured unless it has another beside it. The cell where a search starts is safe too, so mark it."),
        Row::model(SIDE_FORGOTTEN, |board: &Board| {
            let corners = board.sides().map(|side| [side[0], side[side.len() - 1]]);
            saved_from(board, Moves::FOUR, &corners.concat())
        }),
        by_steps(ALL_CAPTURED, |_| false),
        by_steps(OUTCOME_INVERTED, |steps| steps == UNREACHED),
        by_steps(NEVER_ADVANCES, |steps| steps == 0),
        by_steps(NEVER_ADVANCES, |steps| steps <= 1),
    ];
    // Each bit stands for a side that is searched. Its first or last cell may be left out.
    for (sides, first, last) in
        (1..16).flat_map(|sides| [(sides, 0, 0), (sides, 0, 1), (sides, 1, 1)])
    {
        rows.push(Row::model(SIDE_FORGOTTEN, move |board: &Board| {
            let used = (0..4).zip(board.sides()).filter(|(bit, _)| sides >> bit & 1 == 1);
            let starts: Vec<_> = used
                .flat_map(|(_, side)| {
                    side[..side.len() - last].iter().copied().skip(first).collect::<Vec<_>>()
                })
                .collect();
            saved_from(board, Moves::FOUR, &starts)
        }));
    }
    rows
}

/// Whether a safe region is captured in part, if the only fault is that too much is captured.
fn splits_a_region(board: &Board, answer: &Letters) -> Option<bool> {
    let (cells, right) = (answer.0.concat(), captured(board, Moves::FOUR).0.concat());
    let fits = |(&found, &wanted): (&i32, &i32)| found == wanted || found == X;
    let is_split = |region: &Vec<usize>| region.iter().any(|&spot| cells[spot] != cells[region[0]]);
    (cells.len() == right.len() && cells.iter().zip(&right).all(fits))
        .then(|| board.regions(Moves::FOUR, O).iter().any(is_split))
}

/// Each cell on the border is kept, but a safe one is lost on a board too small for a winding way.
fn cut_short() -> Row<Board, Letters> {
    Row::symptom(STOPS_EARLY, |board, answer| splits_a_region(board, answer) == Some(true))
        .gone_on(|_| Some(letters("10101/00000/10001/00000/10101")))
        .provided(|_, _, solution| Board::every_of((3, 3), &[X, O]).any(|board| solution.fails(&board)))
        .advice("Part of a safe region is captured. A search that stops at its first way out, or at its first dead end, leaves the rest looking closed: let it cover the whole region.")
}

fn lost_whole() -> Row<Board, Letters> {
    Row::symptom(ALL_CAPTURED, |board: &Board, answer| board.cells.len() < 100 && splits_a_region(board, answer) == Some(false))
        .advice("A whole region is captured although it touches the border. One cell there saves it all, so see that nothing later overwrites that finding. In a union-find, the border's root can change.")
}
