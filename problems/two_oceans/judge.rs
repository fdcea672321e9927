//! LeetCode 417: the cells from which water reaches both oceans.

use kata_graph::Coord;
use kata_judge::prelude::*;
use kata_kinds::board::mistakes::XY_SWAPPED;
use kata_kinds::board::{Board, Moves, UNREACHED, snake, square};
use kata_kinds::grid::mistakes::*;
use kata_kinds::grid::{Grid, ranked};
use kata_kinds::mistakes::*;

type Cells = Vec<Vec<i32>>;

const SIDE: usize = 200;
const PEAK: i32 = 100_000;
const OCEANS: [&str; 2] = ["Pacific", "Atlantic"];

kata_judge::mistakes! {
    TIES_BLOCKED "ties-blocked"
    "Water never crosses level ground. It may move to a cell of the same height, too."
    EITHER_FOR_BOTH "either-for-both"
    "Cells that reach only one ocean are listed. A cell must reach both."
    MARKS_SHARED "marks-shared"
    "A search stops at cells that an earlier one has marked for another purpose. Each ocean needs marks of its own."
    SHORES_MIXED "shores-mixed"
    "A side is given to the wrong ocean. The Pacific has the top and the left, and the Atlantic the bottom and the right."
    HEIGHTS_IGNORED "heights-ignored"
    "Every cell is listed, whatever its height. Each step has to compare the next cell with the one that it leaves."
    MARKED_BEFORE_TEST "marked-before-the-test"
    "A cell is marked even when the step to it is refused. Compare the heights first: it is not reached yet, and another neighbour may still get to it."
    UNFINISHED_STORED "unfinished-answer-stored"
    "Cells are missed only where there is level ground. Equal cells lead to each other, so what is stored for one may lack what its neighbour finds later. Search from the oceans instead."
}

/// A way to do the task, which the models of mistakes vary.
#[derive(Clone, Copy)]
struct Climb {
    moves: Moves,
    can_step: fn(i32, i32) -> bool,
    /// The ocean at the top, left, bottom and right, by its initial.
    sides: &'static [u8; 4],
    marks_shore: bool,
}

const CLIMB: Climb = Climb {
    moves: Moves::FOUR,
    can_step: |from, to| to >= from,
    sides: b"PPAA",
    marks_shore: true,
};

impl Climb {
    /// Each spot's steps from each ocean.
    fn distances(self, board: &Board) -> [Vec<u32>; 2] {
        b"PA".map(|ocean| {
            let sides = board.sides().into_iter().zip(self.sides).filter(|side| *side.1 == ocean);
            let mut shore: Vec<_> = sides.flat_map(|side| side.0).collect();
            if !self.marks_shore {
                let above = |spot| {
                    board
                        .neighbours(spot)
                        .filter(move |&next| board.cells[next] >= board.cells[spot])
                };
                shore = shore.into_iter().flat_map(above).collect();
            }
            board.distances_by(self.moves, &shore, self.can_step)
        })
    }

    /// The cells for which `is_listed` holds, given whether each ocean is reached.
    fn cells(self, board: &Board, is_listed: fn(bool, bool) -> bool) -> Cells {
        let [pacific, atlantic] = self.distances(board);
        let spots = (0..pacific.len())
            .filter(|&at| is_listed(pacific[at] != UNREACHED, atlantic[at] != UNREACHED));
        spots.map(|spot| vec![(spot / board.width) as i32, (spot % board.width) as i32]).collect()
    }

    fn both(self, board: &Board) -> Cells {
        self.cells(board, |pacific, atlantic| pacific && atlantic)
    }
}

pub fn exercise() -> Exercise<Board, Cells> {
    let grid = Grid::of_numbers("heights", 0..=PEAK, "heights from 0 to 100000").sides(SIDE);
    Exercise::new(grid.clone(), |board| CLIMB.both(board))
        .examples(&[
            ("lesson", "heights = [[1,2,2,3],[3,2,5,2],[2,4,3,1]]"),
            ("one_cell", "heights = [[7]]"),
            ("four_cells", "heights = [[1,2],[4,3]]"),
            ("level_ground", "heights = [[5,5,5],[5,5,5]]"),
            ("pit", "heights = [[100000,100000,100000],[100000,0,100000],[100000,100000,100000]]"),
            ("spiral", "heights = [[1,2,3],[8,9,4],[7,6,5]]"),
        ])
        .checked_by(check)
        .proof(|board, answer| {
            let listed = answer.iter().filter_map(|cell| spot_of(board, cell));
            Marks { groups: vec![("listed".into(), to_spots(listed))], ..Marks::default() }
        })
        .shapes(shapes(&grid))
        .target("O(rows × columns)")
        .accepts_polynomial([plain().sized(32_768), ramp().sized(16_384)])
        .mistakes(wrong_cells())
        .mistakes(grid.movement(|board, moves| Climb { moves, ..CLIMB }.both(board)))
        .mistakes(special_heights())
        .mistakes(slowness())
}

fn spot_of(board: &Board, cell: &[i32]) -> Option<usize> {
    let &[row, column] = cell else { return None };
    board.spot(Coord { x: column.try_into().ok()?, y: row.try_into().ok()? })
}

fn check(board: &Board, answer: &Cells, right: &Cells) -> Result<(), Flaw> {
    if answer == right {
        return Ok(());
    }
    let (distances, mut is_listed) = (CLIMB.distances(board), vec![false; board.cells.len()]);
    for cell in answer {
        let outside = || format!("{} is not the [row, column] of a cell.", cell.to_text());
        let spot = spot_of(board, cell).ok_or_else(outside)?;
        if let Some(ocean) = (0..2).find(|&ocean| distances[ocean][spot] == UNREACHED) {
            let ocean = OCEANS[ocean];
            return Err(Flaw::at(
                [spot],
                format!("{cell:?} is listed, but its water cannot get to the {ocean}."),
            ));
        } else if std::mem::replace(&mut is_listed[spot], true) {
            return Err(Flaw::at([spot], format!("{cell:?} is listed twice.")));
        }
    }
    let mut wanted = right.iter().filter_map(|cell| Some((cell, spot_of(board, cell)?)));
    wanted.find(|&(_, spot)| !is_listed[spot]).map_or(Ok(()), |(cell, spot)| {
        let [pacific, atlantic] = distances.map(|steps| words::count(steps[spot] as usize, "move"));
        let reason = format!(
            "its water gets to the Pacific's shore in {pacific}, and the Atlantic's in {atlantic}"
        );
        Err(Flaw::at([spot], format!("{cell:?} is missing: {reason}.")))
    })
}

// LeetCode accepts a search from every cell, so water can go far only on the small or lenient shapes.
fn plain() -> Shape<Board> {
    Shape::new("plain", "a square of one height", SIDE * SIDE, |size, _| {
        Board::filled(square(size).0, square(size).1, PEAK)
    })
    .lenient()
}

fn ramp() -> Shape<Board> {
    Shape::new("ramp", "one winding valley that falls all the way to a corner", 2500, |size, _| {
        let valley = snake(square(size), 2, 0, PEAK);
        let mut board = valley.overlaid(&valley.distances(&[0], |_, next| next == 0));
        board.cells.iter_mut().for_each(|cell| *cell = PEAK.min(*cell));
        board
    })
}

fn shapes(grid: &Grid) -> Vec<Shape<Board>> {
    let grid = grid.clone();
    let strip = move |size: usize, rng: &mut Rng| grid.random_of(((size / 3).min(SIDE), 3), rng);
    vec![
        plain(),
        ramp(),
        Shape::new("furrows", "long furrows that all rise from the Pacific", 12_100, |size, _| {
            Board::from_fn(square(size).0, square(size).1, &mut |x, y| (x + y % 2 * 1000) as i32)
        }),
        Shape::new("wide", "three long rows of random heights", 3 * SIDE, strip.clone()),
        Shape::new("tall", "three long columns of random heights", 3 * SIDE, strip)
            .map(|board, _| board.transposed()),
        Shape::new(
            "hills",
            "a square of random heights, with a high ridge across it",
            SIDE * SIDE,
            |size, rng| {
                let (width, height) = square(size);
                Board::from_fn(width, height, &mut |x, y| {
                    if y == height * 3 / 4 || x == width * 3 / 4 { PEAK } else { rng.i32(0..PEAK) }
                })
            },
        ),
    ]
}

/// A model whose cells may be listed in any order.
fn lists(
    mistake: Mistake,
    model: impl Fn(&Board) -> Cells + Send + Sync + 'static,
) -> Row<Board, Cells> {
    let sorted = |mut cells: Cells| {
        cells.sort();
        cells
    };
    Row::symptom(mistake, move |board, answer: &Cells| {
        sorted(answer.clone()) == sorted(model(board))
    })
}

fn wrong_cells() -> Vec<Row<Board, Cells>> {
    let stepping =
        |mistake, can_step| lists(mistake, move |board| Climb { can_step, ..CLIMB }.both(board));
    let mut rows = vec![
        Row::symptom(LISTED_TWICE, |board, answer: &Cells| {
            let right = CLIMB.both(board);
            answer.iter().all(|cell| right.contains(cell)) && right.iter().all(|cell| answer.contains(cell))
        }).advice("The cells are right, but one is listed twice. A corner lies on two sides, so it may be a start twice."),
        lists(XY_SWAPPED, |board| CLIMB.both(&board.transposed()))
            .advice("Each cell is given as [column, row]. The row comes first."),
        lists(MARKS_SHARED, |_| Vec::new()).advice(
            "No cell is ever listed. Does each ocean have marks of its own, and does each search get past its first test?",
        ),
        lists(EITHER_FOR_BOTH, |board| CLIMB.cells(board, |pacific, atlantic| pacific || atlantic)),
        lists(EITHER_FOR_BOTH, |board| CLIMB.cells(board, |pacific, _| pacific)),
        lists(EITHER_FOR_BOTH, |board| CLIMB.cells(board, |_, atlantic| atlantic)),
        stepping(TIES_BLOCKED, |from, to| to > from),
        stepping(EDGES_REVERSED, |from, to| to <= from).advice(
            "The comparison of heights is the wrong way round. A search from an ocean runs against the water, so it must not step down.",
        ),
        stepping(NEVER_ADVANCES, |_, _| false),
        stepping(HEIGHTS_IGNORED, |_, _| true),
        lists(START_NOT_MARKED, |board| Climb { marks_shore: false, ..CLIMB }.both(board))
            .advice("A cell on the shore counts only if a neighbour leads to it. It drains into its ocean in any case, so mark it at the start."),
    ];
    let shores = |mistake, sides| lists(mistake, move |board| Climb { sides, ..CLIMB }.both(board));
    rows.extend([b"-PAA", b"P-AA", b"PP-A", b"PPA-"].map(|sides| shores(SIDE_FORGOTTEN, sides)));
    rows.extend([b"PAAP", b"PAPA"].map(|sides| shores(SHORES_MIXED, sides)));
    rows
}

fn special_heights() -> Vec<Row<Board, Cells>> {
    let narrowed = |cast: fn(i32) -> i32| {
        lists(COUNTER_TOO_NARROW, move |board| CLIMB.both(&board.mapped(&cast)))
    };
    let raised = |board: &Board| {
        board.cells.contains(&0).then(|| board.mapped(&|height| PEAK.min(height + 1)))
    };
    vec![
        never_marked(Board::of_digits("111/111/111"), Board::of_digits("123/894/765")),
        narrowed(|height| (height as u8).into()),
        narrowed(|height| (height as i16).into()),
        narrowed(|height| (height as u16).into()),
        Row::trigger(ZERO_AS_NONE, raised),
        Row::trigger(UNFINISHED_STORED, |board| Some(ranked(board))).when(|board, ending| {
            matches!(ending, Ending::Wrong(answer) if Vec::len(answer) < CLIMB.both(board).len())
        }),
        // The rim of a pit is listed, but not its middle.
        Row::symptom(MARKED_BEFORE_TEST, |_, _| true).provided(|_, _, it| {
            matches!(it.on(&Board::filled(3, 3, 0).framed(9)), Ending::Wrong(cells) if Vec::len(&cells) == 24)
        }),
        // The middle is missed only where a higher neighbour can get to it first.
        Row::symptom(MARKED_BEFORE_TEST, |board, cells: &Cells| cells.len() < CLIMB.both(board).len())
            .provided(|_, _, it| {
                let fails = |rows| it.fails(&Board::of_digits(rows));
                ["999/151/999", "919/959/919"].into_iter().any(fails)
                    && !["111/151/111", "15951", "1/5/9/5/1"].into_iter().any(fails)
            }),
    ]
}
