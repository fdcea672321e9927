use kata_judge::prelude::*;
use kata_judge::reader::Source;
use kata_kinds::board::mistakes::flawed_moves;
use kata_kinds::board::{Board, Moves, snake, square};
use kata_kinds::maze::heights::{HeightMaps, Hills, TOP, can_step, cliffs};
use kata_kinds::maze::{self, Maze};
use kata_kinds::mistakes::*;
use kata_kinds::paths::START_IS_TARGET;

kata_judge::mistakes! {
    DROP_LIMITED "drop-limited"
    "A long way down is refused like a long way up. Only the rise is limited, so the difference between two heights has a sign."
    MARKED_WHEN_REFUSED "marked-when-refused"
    "A cell that cannot be entered from one side is never entered from another. Is it marked as seen before you know that the step is allowed?"
    RULE_BACKWARDS "rule-backwards"
    "The rule is applied the wrong way round: cliffs are climbed and never jumped off. Which of the two cells does the walker leave? In a search from the end, it is the neighbour."
    RISE_OFF_BY_ONE "rise-off-by-one"
    "The limit on a rise is off by one. A step up by one is allowed, and a step up by two is not."
    LOWEST_IS_ZERO "lowest-assumed-zero"
    "Only cells of height 0 are taken for starts. The lowest cells are those of the least height on this map, whatever that is."
    WRONG_LOWEST "lowest-misjudged"
    "The starts are the cells of some height that is not the least. That has to come from every cell, and not only from one row or from those that a search reaches."
    ONE_START_ONLY "not-every-start"
    "The answer is right for one of the lowest cells, but not for the best. Does each get its chance, with nothing left marked by a search from another?"
    NONE_IS_LEAST "none-is-least"
    "One lowest cell with no way to the end makes the whole answer `None`. `None` sorts before every `Some`, so it wins a `min`, and `?` gives up at the first."
}

const SEARCH_PER_LOWEST: &str = "Each lowest cell adds about as much work as a whole search, as it does when each gets a search of its own. One search can answer for them all: where could it begin?";
const SEARCHED_AGAIN: &str = "It slows down only where there are rival routes, as when a cell is searched again each time a shorter way to it turns up. In which order is the first count for a cell already the least?";

type Steps = Option<usize>;

pub fn exercise() -> Exercise<Hills, Steps> {
    Exercise::new(HeightMaps, Hills::steps)
        .examples(&[
            ("lesson", "heights = [[2,3,0,1],[0,6,4,2],[5,0,4,3]], start = (0,0), end = (2,1)"),
            ("start_is_end", "heights = [[0,1,2]], start = (2,0), end = (2,0)"),
            ("down_a_cliff", "heights = [[9],[3],[0]], start = (0,0), end = (0,2)"),
            ("up_a_cliff", "heights = [[0,1,3]], start = (0,0), end = (2,0)"),
            ("letters", "Sabcdefg/onmlkjih/pqrstuvw/aaaaaEyx"),
            (
                "lesson_from_lowest",
                "heights = [[2,3,0,1],[0,6,4,2],[5,0,4,3]], start = lowest, end = (2,1)",
            ),
            ("end_is_lowest", "heights = [[9],[3],[0]], start = lowest, end = (0,2)"),
            ("one_lowest_is_cut_off", "heights = [[0,9,0,1]], start = lowest, end = (3,0)"),
            ("every_lowest_is_cut_off", "heights = [[0,1,3]], start = lowest, end = (2,0)"),
            ("high_ground", "heights = [[7,8],[6,7]], start = lowest, end = (1,0)"),
        ])
        .checked_by(|hills, given, right| {
            let function =
                if hills.from_lowest { "fewest_steps_from_lowest" } else { "fewest_steps" };
            let flaw = || {
                format!(
                    "`{function}` returned {}, but there is {}.",
                    given.text(),
                    hills.proof().caption
                )
            };
            if given == right { Ok(()) } else { Err(flaw().into()) }
        })
        .proof(
            |hills, &steps| if steps == hills.steps() { hills.proof() } else { Marks::default() },
        )
        .target("O(width × height)")
        .shapes(shapes())
        .mistakes(rows())
        .mistakes(maze::count_rows(Hills::steps, |hills, maze| Hills {
            map: cliffs(maze),
            ..*hills
        }))
        .mistakes(maze::slow_rows())
}

/// Each map is a shape for each question, since each may have a search of its own.
fn shapes() -> Vec<Shape<Hills>> {
    let maps = || {
        let stock = [
            "corridor",
            "comb",
            "open",
            "boulders",
            "boulders_down",
            "branches",
            "branches_back",
            "decoy",
            "decoy_back",
            "bend",
            "tall",
            "wide",
        ];
        let stock = stock.map(|name| maze::shape(name).map(|maze, _| cliffs(maze)));
        stock.into_iter().chain([
            Shape::new(
                "pits",
                "a winding valley with many lowest cells, all far from the end",
                4096,
                |size, _| pits(size),
            ),
            Shape::new(
                "mountain",
                "a mountain with boulders, on a plain of lowest cells",
                4096,
                |size, _| mountain(size),
            ),
        ])
    };
    let ask = |shape: Shape<Maze>, from_lowest| {
        let name =
            if from_lowest { format!("{}_from_lowest", shape.name).leak() } else { shape.name };
        let function = if from_lowest { "fewest_steps_from_lowest" } else { "fewest_steps" };
        let about = format!("{}, for `{function}`", shape.about.replace("wall", "cliff")).leak();
        Shape { name, about, ..shape }.map(move |map, _| Hills { map, from_lowest })
    };
    maps().zip(maps()).flat_map(|(first, second)| [ask(first, false), ask(second, true)]).collect()
}

/// No pit is in another's way, and they lie on both sides of the end, so that neither skipping
/// some nor trying them in a lucky order saves a search from each.
fn pits(size: usize) -> Maze {
    let (width, height) = square(size);
    let mut board = snake((width, height), 3, 1, TOP);
    let valleys = height.div_ceil(3);
    for valley in (0..valleys).filter(|valley| valley * 8 < valleys || valley * 8 >= valleys * 7) {
        let beside = board.cells.iter_mut().skip((3 * valley + 1) * width + 1).take(width - 2);
        beside.step_by(2).for_each(|cell| *cell = 0);
    }
    Maze::between(board, 0, valleys / 2 * 3 * width + width / 2)
}

/// It rises by one for each cell or more slowly, and the boulders stand apart, so there is a way.
fn mountain(size: usize) -> Maze {
    let ((width, height), middle) = (square(size), size.isqrt() / 2);
    let board = Board::from_fn(width, height, &mut |x, y| {
        let (dx, dy) = (x.abs_diff(middle), y.abs_diff(middle));
        let height = middle.saturating_sub(dx + dy) * 25 / middle.max(25);
        if dx % 4 == 2 && dy % 4 == 1 && height > 0 { TOP } else { height as i32 }
    });
    Maze::between(board, 0, middle * width + middle)
}

fn rows() -> Vec<Row<Hills, Steps>> {
    type Rule = fn(i32, i32) -> bool;
    let rules: [(Mistake, Rule); 5] = [
        (RULE_BACKWARDS, |from, to| can_step(to, from)),
        (DROP_LIMITED, |from, to| from.abs_diff(to) <= 1),
        (DROP_LIMITED, |from, to| from <= to && can_step(from, to)),
        (RISE_OFF_BY_ONE, |from, to| to <= from),
        (RISE_OFF_BY_ONE, |from, to| to <= from + 2),
    ];
    let rules = rules.map(|(mistake, rule)| (mistake, Moves::FOUR, rule));
    let searches = rules
        .into_iter()
        .chain(flawed_moves().map(|(mistake, moves)| (mistake, moves, can_step as Rule)));
    // The mistake may be in both functions, or in either alone.
    let mut rows = Vec::new();
    for (mistake, moves, rule) in searches {
        rows.extend([None, Some(false), Some(true)].map(|right_one| {
            Row::model(mistake, move |hills: &Hills| match right_one == Some(hills.from_lowest) {
                true => hills.steps(),
                false => {
                    hills.map.steps_in(&hills.map.board.distances_by(moves, &hills.starts(), rule))
                }
            })
        }));
    }
    let lowest = |mistake, fits: fn(&Hills, Steps) -> bool| {
        Row::symptom(mistake, move |hills: &Hills, &given| hills.from_lowest && fits(hills, given))
    };
    fn suits_one_start(hills: &Hills, given: Steps) -> bool {
        hills.starts().iter().any(|&start| hills.steps_from(&[start]) == given)
    }
    let like = |hills: &Hills, text| Hills {
        from_lowest: hills.from_lowest,
        ..HeightMaps.read(&Source::new(text)).expect("it is a map")
    };
    rows.extend([
        Row::ending(START_IS_TARGET, |hills: &Hills, _| hills.steps() == Some(0)),
        Row::ending(LOWEST_IS_ZERO, |hills: &Hills, _| {
            hills.from_lowest && !hills.map.board.cells.contains(&0)
        })
        .provided(move |hills, _, it| it.fails(&like(hills, "bc"))),
        lowest(NONE_IS_LEAST, |hills, given| given.is_none() && suits_one_start(hills, given)),
        lowest(ONE_START_ONLY, suits_one_start),
        lowest(WRONG_LOWEST, |hills, given| {
            hills
                .map
                .board
                .cells
                .iter()
                .any(|&height| hills.steps_from(&hills.map.board.spots_of(height)) == given)
        }),
        Row::symptom(MARKED_WHEN_REFUSED, |hills: &Hills, &given: &Steps| {
            hills.steps().is_some() && (given.is_none() || given > hills.steps())
        })
        .gone_on(move |hills| Some(like(hills, "abc")))
        .gone_on(move |hills| Some(like(hills, "azb/bbb\nstart: 0,0\nend: 2,0")))
        .stays_on(move |hills| Some(like(hills, "ac/bb\nstart: 0,0\nend: 1,0"))),
        Row::slow(SEARCH_PER_START, |it| {
            ["pits_from_lowest", "mountain_from_lowest"].contains(&it.shape)
        })
        .advice(SEARCH_PER_LOWEST),
        Row::slow(EXPANDED_TWICE, |it| {
            let has_rival_routes = it.shape.starts_with("open") || it.shape.starts_with("boulders");
            has_rival_routes && it.measure == Measure::Reads && !it.explosive
        })
        .advice(SEARCHED_AGAIN),
    ]);
    rows
}
