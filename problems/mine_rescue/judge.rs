use kata_judge::prelude::*;
use kata_kinds::board::mistakes::{THROUGH_A_WALL, flawed_moves};
use kata_kinds::board::{Board, Moves, snake, square};
use kata_kinds::maze::{self, Maze, Mazes, OPEN, WALL};
use kata_kinds::mistakes::{EXPANDED_TWICE, LINEAR_SCAN, START_IGNORED};

kata_judge::mistakes! {
    CHARGE_OFF_BY_ONE "charge-off-by-one"
    "The team gets through one square of rubble too many or too few. With one charge left it may enter rubble, and with none it may not."
    FEWEST_CHARGES_FIRST "fewest-charges-first"
    "It finds the way that uses the fewest charges. The task wants the quickest, which may use them all."
    CHARGE_SHARED "charge-spent-for-all"
    "A charge that is spent on one neighbour is missing for the others too. Work out what is left for each neighbour by itself."
    CHARGES_NOT_IN_STATE "charges-not-in-state"
    "A square counts as seen although this route has more charges left than the one that marked it. What a route can still do depends on both."
}

const MOST_CHARGES: usize = 20;
const PLANS: Mazes = Mazes { name: "plan", breaks: Some(("charges", MOST_CHARGES)) };

pub fn exercise() -> Exercise<Maze, Option<usize>> {
    Exercise::new(PLANS, minutes)
        .examples(&[
            ("task", "plan = S.##./#.#../..#.E, charges = 1"),
            ("clear_floor", "plan = S../..E, charges = 1"),
            ("two_blasts", "plan = S#.#E, charges = 2"),
        ])
        .rule(|plan| match plan.start == plan.end {
            true => Err("the shaft and the engineer need a square each".into()),
            false => Ok(()),
        })
        .proof(|plan, &given| {
            let route =
                plan.route_breaking(Moves::FOUR).filter(|route| Some(route.len() - 1) == given);
            let Some(route) = route else { return Marks::default() };
            let blasts = route.iter().filter(|&&spot| plan.board.cells[spot] == WALL).count();
            Marks {
                caption: format!("a quickest way, with {}", words::count(blasts, "blast")),
                ..Marks::path(route)
            }
        })
        .target("O(R × C × K), for R rows, C columns and K charges")
        .random(random)
        .random_sizes(&[(12, 700), (30, 600), (100, 100), (400, 8)])
        .explored(|plan| if plan.breaks > 0 { plan.size() } else { PLANS.explored(plan) })
        .shapes(shapes())
        .mistakes(rows())
        .mistakes(maze::count_rows(minutes, |_, maze| maze))
        .mistakes(maze::slow_rows())
}

fn minutes_by(plan: &Maze, moves: Moves) -> Option<usize> {
    plan.route_breaking(moves).map(|route| route.len() - 1)
}

fn minutes(plan: &Maze) -> Option<usize> {
    minutes_by(plan, Moves::FOUR)
}

fn with_charges(plan: &Maze, breaks: usize) -> Maze {
    Maze { breaks, ..plan.clone() }
}

fn fewest_charges(plan: &Maze) -> Option<usize> {
    (0..=MOST_CHARGES).find(|&charges| minutes(&with_charges(plan, charges)).is_some())
}

/// Mostly with just enough charges or close to it, so that it matters where they are spent.
fn random(size: usize, rng: &mut Rng) -> Maze {
    let (width, height) = Board::random_sides(size.max(2), rng);
    let board = maze::scattered((width, height), rng.usize(5..=14), rng);
    let last = board.cells.len() - 1;
    let start = if rng.bool() { 0 } else { rng.usize(..=last / 3) };
    let plan = Maze::between(board.with(&[start, last - start], OPEN), start, last - start);
    let needed = fewest_charges(&plan).unwrap_or(MOST_CHARGES);
    let charges =
        [needed.saturating_sub(1), needed, needed, needed, needed + 1, rng.usize(..=MOST_CHARGES)];
    let plan = with_charges(&plan, charges[rng.usize(..6)].min(MOST_CHARGES));
    plan.any_way_up()[rng.usize(..4)].clone()
}

/// Each charge is a short cut, so a square is worth reaching with any number of them left.
fn galleries(size: usize, _: &mut Rng) -> Maze {
    let (width, height) = square(size);
    let plan = Maze::new(snake((width, height), 2, OPEN, WALL), (0, 0), (width / 2, height - 1));
    with_charges(&plan, (height / 2 - 1).min(MOST_CHARGES))
}

/// Each row down through the first fall takes longer and saves a charge. The second needs them all.
fn two_falls(size: usize, _: &mut Rng) -> Maze {
    let needed = ((size / 2).isqrt() - 1).min(MOST_CHARGES);
    let last = 2 * needed + 2;
    let plan =
        Maze::carved((last + 1, needed + 1), (0, 0), (last, 0), |x, y| x <= y || x == needed + 1);
    with_charges(&plan, needed)
}

fn rubble(size: usize, rng: &mut Rng) -> Maze {
    let (width, height) = square(size);
    let plan = Maze::new(maze::scattered((width, height), 6, rng), (0, 0), (width - 1, height - 1));
    with_charges(&plan, (height / 4).min(MOST_CHARGES))
}

fn shapes() -> Vec<Shape<Maze>> {
    let stock =
        ["corridor", "comb", "open", "boulders", "boulders_down", "bend", "branches", "wide"];
    let mut shapes = Vec::from(stock.map(maze::shape));
    shapes.extend([
        maze::shape("decoy").sized(10_100),
        maze::shape("tall").sized(20_004),
        Shape::new("galleries", "galleries that wind between bands of rubble", 2000, galleries),
        Shape::new(
            "two_falls",
            "two falls of rock, of which the second takes every charge",
            903,
            two_falls,
        ),
        Shape::new("rubble", "a square with three tenths of it rubble, at random", 1600, rubble),
    ]);
    shapes
}

fn rows() -> Vec<Row<Maze, Option<usize>>> {
    let charged = |mistake, charges: fn(&Maze) -> usize| {
        Row::model(mistake, move |plan| minutes(&with_charges(plan, charges(plan))))
    };
    let mut rows = vec![
        charged(CHARGE_OFF_BY_ONE, |plan| plan.breaks.saturating_sub(1)),
        charged(CHARGE_OFF_BY_ONE, |plan| plan.breaks + 1),
        charged(FEWEST_CHARGES_FIRST, |plan| fewest_charges(plan).unwrap_or(0).min(plan.breaks)),
        charged(THROUGH_A_WALL, |plan| if plan.breaks > 0 { usize::MAX } else { 0 })
            .advice("One charge takes the team through any amount of rubble. A move onto rubble has to leave it with one fewer."),
        charged(THROUGH_A_WALL, |_| usize::MAX).advice("The team walks through rubble whether or not it has a charge left."),
    ];
    rows.extend(
        flawed_moves()
            .map(|(mistake, moves)| Row::model(mistake, move |plan| minutes_by(plan, moves))),
    );
    rows.extend([
        Row::model(START_IGNORED, |plan: &Maze| minutes(&Maze { start: 0, ..plan.clone() })).advice("The team sets out from the top left. The shaft can be anywhere, so look for the `S`."),
        Row::symptom(START_IGNORED, |plan: &Maze, &given| given == Some(plan.board.width + plan.board.height() - 2))
            .gone_on(|_| Some(with_charges(&maze::parse("S#./.#E"), MOST_CHARGES)))
            .stays_on(|_| Some(with_charges(&maze::parse("..../.SE./...."), MOST_CHARGES)))
            .advice("It returns the way from corner to corner. The shaft and the engineer can be anywhere."),
        // The first route to each square is the best here, so marks cannot matter.
        Row::symptom(CHARGE_SHARED, |plan, &given: &Option<usize>| given.is_none() || given > minutes(plan))
            .provided(|_, _, it| {
                let passes = |rows| with_charges(&maze::parse(rows), 1).any_way_up().iter().all(|plan| it.passes(plan));
                passes("S#E") && !passes("#####/#S#E#/#####")
            }),
        // With no charges, or more than it can use, all routes to a square are alike.
        Row::symptom(CHARGES_NOT_IN_STATE, |plan: &Maze, &given: &Option<usize>| {
            minutes(plan).is_some() && (given.is_none() || given > minutes(plan))
        })
        .gone_on(|plan| Some(with_charges(plan, 0)))
        .gone_on(|plan| Some(with_charges(plan, MOST_CHARGES)))
        .gone_on(|_| Some(with_charges(&maze::parse("S#.#E"), 2))),
        Row::slow(EXPANDED_TWICE, |it| it.hoards && it.explosive),
        Row::slow(LINEAR_SCAN, |it| it.shape == "corridor" && it.measure == Measure::Steps)
            .advice("Each move goes through something that grows with the plan, such as a list of what has been seen, or the whole plan again."),
    ]);
    rows
}
