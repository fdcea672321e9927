use kata_judge::prelude::*;
use kata_kinds::board::mistakes::{KEYS_COLLIDE, flawed_moves};
use kata_kinds::board::{Board, Cheapest, snake, square};
use kata_kinds::grid::Grid;
use kata_kinds::grid::mistakes::*;
use kata_kinds::mistakes::*;

kata_judge::mistakes! {
    RISES_ONLY "rises-only"
    "A step counts in one direction only. Going down is as hard as going up, so take the size of the change."
    ALTITUDE_FOR_STEP "altitude-for-step"
    "A walk is judged by how high it goes. What is hard is the change in altitude from one square to the next."
}

const HIGHEST: i32 = 1_000_000_000;
const SIDE: usize = 300;
const EASIEST: Cheapest = Cheapest::by(|worst, from, to| worst.max(from.abs_diff(to).into()));

pub fn exercise() -> Exercise<Board, u32> {
    let parks = Grid::of_numbers("altitudes", 0..=HIGHEST, "whole numbers that the task allows")
        .sides(SIDE);
    Exercise::new(parks.clone(), |park| hardness(park, EASIEST))
        .examples(&[
            ("task", "altitudes = [[10,11,12],[13,30,19],[15,18,20]]"),
            ("two_ways", "altitudes = [[1,5],[3,6]]"),
            ("round_the_hill", "altitudes = [[1,2,3],[8,9,4],[7,9,5]]"),
        ])
        .proof(proof)
        .target("O(n log n), for n squares")
        .random_sizes(&[(20, 600), (49, 300), (144, 60), (625, 10), (4096, 2)])
        .shapes(shapes())
        .mistakes(rows())
        .mistakes(parks.indexing())
}

fn hardness(park: &Board, search: Cheapest) -> u32 {
    search.route(park).map_or(u32::MAX, |(worst, _)| worst.try_into().unwrap_or(u32::MAX))
}

fn proof(park: &Board, &given: &u32) -> Marks {
    let Some((_, walk)) = EASIEST.route(park).filter(|route| route.0 == i64::from(given)) else {
        return Marks::default();
    };
    let steps = walk.windows(2).map(|step| (park.cells[step[0]], park.cells[step[1]]));
    let caption = match steps.max_by_key(|(from, to)| from.abs_diff(*to)) {
        Some((from, to)) => format!("an easiest walk, whose worst step is from {from} to {to}"),
        None => "no step to take".into(),
    };
    Marks { caption, ..Marks::path(walk) }
}

/// A winding trail between ridges, which get lower along it. So the longer a walk to a square is,
/// the easier it is too, and a search in the wrong order finds very many better ones.
fn switchbacks(size: usize, _: &mut Rng) -> Board {
    let (width, height) = square(size);
    let trail = snake((width, height), 2, 0, 1);
    Board::from_fn(width, height, &mut |x, y| {
        let along = y * width + if y % 4 == 1 { x } else { width - 1 - x };
        let is_last_rows = y + 2 >= height;
        match trail.cells[y * width + x] {
            // The lodge is hard to get to, so that no search can stop early.
            _ if (x + 1, y + 1) == (width, height) => HIGHEST,
            1 if !is_last_rows => HIGHEST / 2 - 1000 * along as i32,
            _ => ((x + y) % 2) as i32,
        }
    })
}

/// Its second row is high ground but for the ends, so that a key which packs rows too tightly
/// shuts the way.
fn ledge(size: usize, _: &mut Rng) -> Board {
    let width = (size / 2).min(SIDE);
    Board::from_fn(width, 2, &mut |x, y| {
        if y == 0 || x == 0 || x + 1 == width { (x % 3) as i32 } else { HIGHEST }
    })
}

fn trail(size: usize, _: &mut Rng) -> Board {
    let (width, height) = square(size);
    let park = snake((width, height), 2, 7, HIGHEST);
    park.with(&Vec::from_iter((height - 1) * width..height * width), 9)
}

/// With the lodge on a peak, every search covers the whole park. If the share that it covers were
/// left to chance, that could pass for growth.
fn rough(size: usize, most: i32, rng: &mut Rng) -> Board {
    let (width, height) = square(size);
    Board::from_fn(width, height, &mut |_, _| rng.i32(0..=most))
        .with(&[width * height - 1], HIGHEST)
}

fn shapes() -> Vec<Shape<Board>> {
    let winding =
        || Shape::new("switchbacks", "a trail that winds between ridges", 4096, switchbacks);
    let turned = |park: Board, _: &mut Rng| park.transposed();
    vec![
        Shape::new("plain", "a level square, with the lodge on a peak", 2500, |size, rng| {
            rough(size, 0, rng)
        }),
        winding(),
        Shape { name: "switchbacks_down", ..winding() }.map(turned),
        Shape::new("wide", "a ledge from the left to the right", 2 * SIDE, ledge),
        Shape::new("tall", "a ledge from the top to the bottom", 2 * SIDE, ledge).map(turned),
        Shape::new(
            "trail",
            "one gentle trail that winds through the whole park",
            SIDE * SIDE,
            trail,
        ),
        Shape::new("rough", "rough ground, with the lodge on a peak", 4096, |size, rng| {
            rough(size, HIGHEST / 2, rng)
        }),
    ]
}

fn rows() -> Vec<Row<Board, u32>> {
    let searches = [
        (COSTS_ADDED, Cheapest::by(|total, from, to| total + i64::from(from.abs_diff(to)))),
        (RISES_ONLY, Cheapest::by(|worst, from, to| worst.max((to - from).into()))),
        (RISES_ONLY, Cheapest::by(|worst, from, to| worst.max((from - to).into()))),
        (ALTITUDE_FOR_STEP, Cheapest::by(|worst, _, to| worst.max(to.into()))),
        (ALTITUDE_FOR_STEP, Cheapest::by(|worst, from, to| worst.max(from.max(to).into()))),
        (GOAL_TOO_WIDE, Cheapest { ends_at_a_side: true, ..EASIEST }),
        (SETTLED_EARLY, Cheapest { improves: false, ..EASIEST }),
    ];
    let searches = searches
        .into_iter()
        .chain(flawed_moves().map(|(mistake, moves)| (mistake, Cheapest { moves, ..EASIEST })));
    let mut rows = Vec::from_iter(
        searches.map(|(mistake, search)| Row::model(mistake, move |park| hardness(park, search))),
    );
    rows.extend([
        Row::model(RANGE_TOO_NARROW, |park| hardness(park, EASIEST).max(1)),
        Row::symptom(RANGE_TOO_NARROW, |park, &given: &u32| Some(given) == hardness(park, EASIEST).checked_sub(1))
            .advice("The answer is one too low. In a binary search, a limit that works may be the answer itself, so keep it in the range."),
        Row::symptom(ONE_TOO_MANY, |park, &given| given == hardness(park, EASIEST) + 1).provided(|_, _, it| it.fails(&Board::of_digits("05"))).advice("The answer is one too high. A step that is exactly as large as the limit is within it."),
        Row::symptom(PEAK_FORGOTTEN, |park: &Board, &given| {
            let lodge = park.cells.len() - 1;
            park.neighbours(lodge).any(|next| park.cells[next].abs_diff(park.cells[lodge]) == given)
        })
        .provided(|_, _, it| matches!(it.on(&Board::of_digits("097")), Ending::Wrong(2))),
        Row::symptom(INFINITY_TOO_SMALL, |park: &Board, _| hardness(park, EASIEST) > 1000)
            .gone_on(|park| Some(park.mapped(&|altitude| altitude / 1_000_000)))
            .stays_on(|_| Some(Board { width: 2, cells: vec![0, HIGHEST] }))
            .advice("It is right on low ground, and wrong where a step is very large. Look for a stand-in for infinity, a limit or a type that is below the largest step."),
        // No way of searching depends on how the park lies, but a key made of a row and a column does.
        Row::symptom(KEYS_COLLIDE, |park: &Board, _| park.width.max(park.height()) >= 100).gone_on(|park| Some(park.transposed())),
        Row::slow(UNMARKED_ON_BACKTRACK, |it| it.shape == "plain" && it.explosive && !it.hoards),
        Row::slow(EXPANDED_TWICE, |it| it.shape == "plain" && it.explosive),
        Row::slow(LINEAR_SCAN, |it| it.shape == "plain" && it.measure == Measure::Steps),
        Row::slow(CORRECTED_AGAIN, |it| it.shape.starts_with("switchbacks")).advice(
            "The same squares are searched again and again, once for each better walk that turns up or for each limit that is tried. Which order of visits makes the first walk to a square its easiest?",
        ),
    ]);
    rows
}
