use kata_graph::Coord;
use kata_judge::prelude::*;
use kata_kinds::board::mistakes::{BORDER_AVOIDED, XY_SWAPPED};
use kata_kinds::board::{Board, UNREACHED};
use kata_kinds::maze::mistakes::PathTask;
use kata_kinds::maze::planets::{A, B, LINES, Turn, Turns, through};
use kata_kinds::maze::{self, Maze, OPEN as EMPTY, Path};
use kata_kinds::mistakes::LINEAR_SCAN;

kata_judge::mistakes! {
    ORIGIN_STILL_FULL "origin-not-emptied"
    "The planet is counted in the cell that it has left, as well as in the one where it lands. After the move, `from` is empty."
    CROSSING_TWICE "crossing-counted-twice"
    "The right cells are cleared, but one is listed twice. The cell where the planet lands is in its row and in its column, and on both sides of each."
    LANDING_LEFT_OUT "landing-cell-left-out"
    "The run clears but for the planet that moved. On the board that you were given, `to` is still empty."
    ONE_LINE_ONLY "one-line-only"
    "A run along the row or the column is missed. Both have to be looked at, even when the first has cleared."
    ONE_SIDE_ONLY "one-side-only"
    "A run is followed to one side of the planet only. It can land in the middle, so the two sides count together."
    RUN_CUT_SHORT "run-cut-short"
    "Only part of a long run clears. Three is the least length: go on until the planets differ or the board ends."
    RUN_END_MISSED "run-end-missed"
    "A run clears but for the cell at one end. Is each bound the last like planet, or the cell beyond it? `..` leaves out its upper end, and `..=` does not."
    PAIRS_CLEARED "run-too-short"
    "A run of fewer than three clears. Is the planet that moved counted twice, or a short line kept because the other is long enough?"
    THREES_KEPT "three-not-enough"
    "A run of exactly three stays. The planet that moved is one of the three."
    BENDS_CLEARED "bend-taken-for-run"
    "Like planets clear although they are not in one straight line. Count the row and the column each by itself."
    DIAGONALS_CLEARED "diagonal-run"
    "A diagonal line clears. Only the row and the column count."
    RUNS_ELSEWHERE "runs-elsewhere-cleared"
    "A run clears that does not pass through the cell where the planet landed. Those stay as they are."
    GAP_JUMPED "gap-jumped"
    "Like planets clear from beyond a gap or another planet. A run ends at the first cell that differs."
    KIND_IGNORED "kind-ignored"
    "Cells clear that do not hold the kind of planet that moved. That kind is on `from`, since `to` is empty on the board that you were given."
    NONE_FOR_NO_RUN "none-for-no-run"
    "It returns `None` for a move that can be made but clears nothing. That move has a path, and an empty list of cleared cells."
}

/// The path and the cleared cells, if the planet can move.
type Played = Option<(Vec<Coord>, Vec<Coord>)>;
/// The row's and the column's, each with the landing cell first.
type Runs = [Vec<usize>; 2];

pub fn exercise() -> Exercise<Turn, Played> {
    let move_rows = PathTask { path: path_of, input: through }.rows().into_iter().map(|row| {
        row.when(
            |turn, ending| !matches!(ending, Ending::Wrong(played) if moves_rightly(turn, played)),
        )
    });
    Exercise::new(Turns, play)
        .examples(&[
            ("lesson", "board = AB.A./.B.A./....A/CCC.B, from = (0,0), to = (3,2)"),
            ("no_run", "board = A../..A, from = (0,0), to = (2,0)"),
            ("blocked", "board = AB./B.A, from = (0,0), to = (1,1)"),
            ("gap_in_a_run_of_five", "board = BB.BBC/..B..., from = (2,1), to = (2,0)"),
            ("crossing_runs", "board = .C../.C../C.CD/...C, from = (3,3), to = (1,2)"),
            ("its_old_cell_is_empty", "board = DD.D, from = (1,0), to = (2,0)"),
            ("a_bend_is_no_run", "board = A.B/.A./..A, from = (2,2), to = (0,1)"),
        ])
        .checked_by(|turn, played, right| {
            turn.check_path(&path_of(played), &path_of(right))?;
            played.as_ref().map_or(Ok(()), |(_, given)| check_cleared(turn, given))
        })
        .proof(|turn, played| {
            let Some((path, cleared)) = played else { return Marks::default() };
            let (steps, spots) =
                (words::count(path.len().saturating_sub(1), "step"), to_spots(turn.spots(cleared)));
            let caption = format!("{steps}, {}", words::count(cleared.len(), "point"));
            let groups = Vec::from_iter((!spots.is_empty()).then(|| ("cleared".into(), spots)));
            Marks { caption, groups, ..Marks::path(turn.spots(path)) }
        })
        .target("O(width × height)")
        .shapes(shapes())
        .mistakes(clearing_rows())
        .mistakes(Vec::from_iter(move_rows))
        .mistakes([Row::slow(LINEAR_SCAN, |it| it.shape.starts_with("run"))])
        .mistakes(maze::slow_rows())
}

fn path_of(played: &Played) -> Path {
    played.as_ref().map(|(path, _)| path.clone())
}

fn moves_rightly(turn: &Turn, played: &Played) -> bool {
    turn.check_path(&path_of(played), &maze::shortest_path(turn)).is_ok()
}

fn play(turn: &Turn) -> Played {
    let cleared = cleared(runs(turn), 3).into_iter().map(|spot| turn.board.coord(spot));
    Some((maze::shortest_path(turn)?, cleared.collect()))
}

/// The board once the planet has moved, before anything clears.
fn moved(turn: &Turn) -> Board {
    let mut board = turn.board.clone();
    board.cells.swap(turn.start, turn.end);
    board
}

/// The unbroken line of like cells through `spot`, itself first.
fn run_through(board: &Board, spot: usize, (dx, dy): (isize, isize)) -> Vec<usize> {
    let arm = |way| {
        board.ray(spot, way).into_iter().take_while(|&it| board.cells[it] == board.cells[spot])
    };
    [spot].into_iter().chain(arm((dx, dy))).chain(arm((-dx, -dy))).collect()
}

fn runs_at(board: &Board, spot: usize) -> Runs {
    [0, 1].map(|line| run_through(board, spot, LINES[line]))
}

fn runs(turn: &Turn) -> Runs {
    runs_at(&moved(turn), turn.end)
}

/// The spots of those `runs` that have at least `least`, sorted and each once.
fn cleared(runs: impl IntoIterator<Item = Vec<usize>>, least: usize) -> Vec<usize> {
    let mut spots: Vec<_> = runs.into_iter().filter(|run| run.len() >= least).flatten().collect();
    spots.sort();
    spots.dedup();
    spots
}

fn check_cleared(turn: &Turn, given: &[Coord]) -> Result<(), Flaw> {
    let (board, right) = (&turn.board, cleared(runs(turn), 3));
    let mut is_due = vec![None; turn.size()];
    right.iter().for_each(|&spot| is_due[spot] = Some(true));
    for (&Coord { x, y }, spot) in given.iter().zip(turn.spots(given)) {
        let why = match is_due.get_mut(spot).map(|due| due.replace(false)) {
            Some(Some(true)) => continue,
            Some(Some(false)) => " twice".into(),
            None => ", and is outside the board".into(),
            _ if spot == turn.start => ", though the planet has left it".into(),
            _ if spot == turn.end => ", though the planet makes no run of three there".into(),
            _ if board.cells[spot] == EMPTY => ", though it is empty".into(),
            _ if board.cells[spot] != board.cells[turn.start] => {
                ", though it holds another kind of planet".into()
            }
            _ => format!(
                ", though it is in no row or column run of three through {}",
                board.name(turn.end)
            ),
        };
        return Err(Flaw::at([spot], format!("The path is right, but ({x},{y}) is cleared{why}.")));
    }
    let Some(&spot) = right.iter().find(|&&spot| is_due[spot] == Some(true)) else { return Ok(()) };
    let [row, column] = runs(turn);
    let (line, run) =
        if row.len() >= 3 && row.contains(&spot) { ("row", row) } else { ("column", column) };
    let (cell, length) = (board.name(spot), words::number(run.len() as u64));
    let why = format!("though it is in a run of {length} along the {line}");
    Err(Flaw::at([spot], format!("The path is right, but {cell} is not cleared, {why}.")))
}

/// Mazes try the move, and long runs the clearing.
fn shapes() -> Vec<Shape<Turn>> {
    let long_run = |size: usize| {
        let (width, gap) = (size / 2, size / 4);
        let maze = Maze::carved((width, 2), (gap, 1), (gap, 0), |_, y| y == 0);
        Maze { board: maze.clone().repainted(A, B).board.with(&[gap], EMPTY), ..maze }
    };
    let stock = maze::shapes()
        .into_iter()
        .filter(|shape| !["row", "tips", "backdoor"].contains(&shape.name));
    let mut shapes: Vec<_> = stock.map(|shape| shape.map(|maze, _| through(maze))).collect();
    let noise = shapes.pop();
    shapes.push(Shape::new(
        "run_down",
        "a column of like planets, with one gap that the move fills",
        8192,
        move |size, _| long_run(size).transposed(),
    ));
    shapes.push(Shape::new(
        "run_across",
        "a row of like planets, with one gap that the move fills",
        8192,
        move |size, _| long_run(size),
    ));
    shapes.extend(noise);
    shapes
}

/// Wrong clearing is told by the flawed rule that clears the very same cells.
fn clearing_rows() -> Vec<Row<Turn, Played>> {
    let clears = |mistake, rule: fn(&Turn) -> Vec<usize>| {
        let is_wrong = move |turn: &Turn| {
            turn.size() <= 2000 && turn.steps().is_some() && rule(turn) != cleared(runs(turn), 3)
        };
        Row::fails_where(mistake, is_wrong).when(move |turn, ending: &Ending<Played>| {
            matches!(ending, Ending::Wrong(Some((_, given))) if cleared([turn.spots(given)], 0) == rule(turn))
        })
    };
    let lists = |mistake, fits: fn(&Turn, Vec<usize>, Vec<usize>) -> bool| {
        Row::symptom(mistake, move |turn: &Turn, played: &Played| {
            let fits = |(_, given): &(_, Vec<_>)| {
                fits(turn, cleared([turn.spots(given)], 0), cleared(runs(turn), 3))
            };
            turn.size() <= 2000 && moves_rightly(turn, played) && played.as_ref().is_some_and(fits)
        })
    };
    fn keeping(turn: &Turn, keep: impl Fn(usize) -> bool) -> Runs {
        runs(turn)
            .map(|run| run.into_iter().filter(|&spot| spot == turn.end || keep(spot)).collect())
    }
    fn with_planets_on(turn: &Turn, spots: &[usize]) -> Vec<usize> {
        cleared(runs_at(&moved(turn).with(spots, turn.board.cells[turn.start]), turn.end), 3)
    }
    vec![
        Row::fails_where(NONE_FOR_NO_RUN, |turn: &Turn| {
            play(turn).is_some_and(|(_, cleared)| cleared.is_empty())
        })
        .when(|_, ending| matches!(ending, Ending::Wrong(None))),
        lists(CROSSING_TWICE, |_, given, right| given == right),
        lists(XY_SWAPPED, |turn, given, right| {
            let swapped = right
                .iter()
                .map(|&spot| turn.board.coord(spot))
                .map(|it| Coord { x: it.y, y: it.x });
            given == cleared([turn.spots(&Vec::from_iter(swapped))], 0)
        }),
        lists(LANDING_LEFT_OUT, |turn, given, right| cleared([given, vec![turn.end]], 0) == right),
        clears(THREES_KEPT, |turn| cleared(runs(turn), 4)),
        clears(PAIRS_CLEARED, |turn| cleared(runs(turn), 2)),
        clears(PAIRS_CLEARED, |turn| cleared(runs(turn), 1)),
        clears(PAIRS_CLEARED, |turn| {
            cleared(runs(turn), if cleared(runs(turn), 3).is_empty() { 3 } else { 0 })
        }),
        clears(ONE_SIDE_ONLY, |turn| cleared(keeping(turn, |spot| spot > turn.end), 3)),
        clears(ONE_SIDE_ONLY, |turn| cleared(keeping(turn, |spot| spot < turn.end), 3)),
        clears(ONE_SIDE_ONLY, |turn| {
            cleared(
                [keeping(turn, |it| it < turn.end), keeping(turn, |it| it > turn.end)].concat(),
                3,
            )
        }),
        clears(RUN_CUT_SHORT, |turn| {
            cleared(keeping(turn, |spot| turn.straight(spot, turn.end) <= 2), 3)
        }),
        clears(ORIGIN_STILL_FULL, |turn| with_planets_on(turn, &[turn.start])),
        clears(KIND_IGNORED, |turn| {
            with_planets_on(
                turn,
                &Vec::from_iter((A..A + 4).flat_map(|kind| moved(turn).spots_of(kind))),
            )
        }),
        clears(KIND_IGNORED, |turn| cleared(runs_at(&turn.board, turn.end), 3)),
        clears(BENDS_CLEARED, |turn| cleared([cleared(runs(turn), 0)], 3)),
        clears(BENDS_CLEARED, |turn| {
            let distances = moved(turn).distances(&[turn.end], |here, next| here == next);
            cleared([(0..turn.size()).filter(|&spot| distances[spot] != UNREACHED).collect()], 3)
        }),
        clears(DIAGONALS_CLEARED, |turn| {
            cleared(LINES.map(|line| run_through(&moved(turn), turn.end, line)), 3)
        }),
        clears(GAP_JUMPED, |turn| {
            let (board, end) = (moved(turn), turn.board.coord(turn.end));
            let (row, column) =
                (board.spots_of(board.cells[turn.end]), |spot: &usize| spot % board.width == end.x);
            let in_row = row.iter().copied().filter(|spot| spot / board.width == end.y).collect();
            cleared([in_row, row.into_iter().filter(column).collect()], 3)
        }),
        lists(ONE_LINE_ONLY, |turn, given, _| {
            runs(turn).into_iter().any(|run| cleared([run], 3) == given)
        }),
        lists(RUN_END_MISSED, |turn, given, right| {
            let ends = runs(turn)
                .map(|run| [run.iter().min().copied(), run.iter().max().copied()])
                .concat();
            !given.is_empty()
                && given.iter().all(|it| right.contains(it))
                && right.iter().all(|&it| given.contains(&it) || ends.contains(&Some(it)))
        })
        .stays_on(|turn| Some(through(turn.framed()))),
        lists(BORDER_AVOIDED, |_, given, right| given.iter().all(|it| right.contains(it)))
            .gone_on(|turn| Some(through(turn.framed()))),
        lists(RUNS_ELSEWHERE, |turn, given, right| {
            let is_in_a_run = |&spot: &usize| {
                moved(turn).cells.get(spot).is_some_and(|&cell| cell != EMPTY)
                    && !cleared(runs_at(&moved(turn), spot), 3).is_empty()
            };
            given.len() > right.len() && given.iter().all(is_in_a_run)
        }),
    ]
}
