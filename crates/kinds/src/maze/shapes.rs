//! Large mazes, each made for a kind of fault. Counted work shows growth on a few thousand cells.
//! The larger ones say why they need their size.

use std::sync::LazyLock;

use kata_judge::prelude::*;

use super::generate::scattered;
use super::layout::{MOST_CELLS, Maze, OPEN, WALL};
use crate::board::{Board, square};

/// Long enough to mislead a guess that is too high by one part in 10,000, even if it rounds down.
const DECOY_SIZE: usize = 151_000;
/// Its frontier is wide enough for the time that it takes to shift it to show.
const BRANCHES_SIZE: usize = 255 * 255;
/// Long enough for a key such as `y * 100_000 + x` to collide.
const WIDE_STEPS: usize = 100_001;

pub fn shapes() -> Vec<Shape<Maze>> {
    let of = |name, about, size, build: fn(usize) -> Maze| {
        Shape::new(name, about, size, move |size, _| build(size))
    };
    vec![
        of("corridor", "one row, with a wall before the end", 4096, blocked_corridor),
        of(
            "comb",
            "a corridor with a dead end at every other step, and a wall before the end",
            4096,
            comb,
        ),
        of("hairpin", "a corridor that runs far to the right and comes back", 3072, hairpin),
        of(
            "decoy",
            "two long corridors, where the one that looks shorter is longer",
            DECOY_SIZE,
            decoy,
        ),
        of(
            "decoy_back",
            "two long corridors, where the one that looks shorter from the end is longer",
            DECOY_SIZE,
            |size| decoy(size).reversed(),
        ),
        of("open", "an open square whose end is walled off", 4096, walled_off),
        of(
            "bend",
            "two ways across a square, where the one nearer the diagonal is longer",
            6400,
            bend,
        ),
        of("boulders", "a long strip with boulders in it, whose end is walled off", 3072, boulders),
        of(
            "boulders_down",
            "a tall strip with boulders in it, whose end is walled off",
            3072,
            |size| boulders(size).transposed(),
        ),
        of(
            "snake",
            "a square with one path, which winds through two thirds of its cells",
            2048,
            snake,
        ),
        of(
            "branches",
            "corridors that fork again and again, and an end that is walled off",
            BRANCHES_SIZE,
            in_leaf,
        ),
        of(
            "branches_back",
            "corridors that fork again and again from the end, and a start that is walled off",
            BRANCHES_SIZE,
            |size| in_leaf(size).reversed(),
        ),
        of(
            "tips",
            "corridors that fork again and again, with the end at one of their tips",
            BRANCHES_SIZE,
            to_one_tip,
        ),
        of("tall", "a corridor from the top to the bottom", 2 * WIDE_STEPS + 2, |size| {
            wide(size).transposed()
        }),
        of("row", "one row, with the longest path that a grid can have", MOST_CELLS, |size| {
            Maze::corridor(0, size - 1, 0)
        }),
        of("wide", "a corridor from the left to the right", MOST_CELLS, wide),
        of(
            "backdoor",
            "an open room whose only door is in the corner furthest from the end",
            16_384,
            backdoor,
        ),
        Shape::new(
            "noise",
            "two rooms with a quarter of their cells walled at random",
            10_000,
            noisy,
        ),
    ]
}

/// One of the [`shapes`].
pub fn shape(name: &str) -> Shape<Maze> {
    shapes().into_iter().find(|shape| shape.name == name).expect("mazes have this shape")
}

/// The mazes on which a guess that is too high takes two steps too many.
pub(super) fn decoys() -> &'static [Maze] {
    static DECOYS: LazyLock<[Maze; 3]> =
        LazyLock::new(|| [bend(6400), decoy(DECOY_SIZE), decoy(DECOY_SIZE).reversed()]);
    &*DECOYS
}

/// The end has a room of its own, so that a search from there has work to do too.
fn walled_off(size: usize) -> Maze {
    let (width, height) = square(size);
    Maze::carved((width, height), (0, 0), (width - 1, height - 1), |x, _| x != width * 3 / 5)
}

fn blocked_corridor(size: usize) -> Maze {
    Maze::carved((size, 1), (0, 0), (size - 1, 0), |x, _| x != size / 2)
}

/// A best-first search hurries along it, and leaves every dead end waiting.
fn comb(size: usize) -> Maze {
    let width = size / 2;
    Maze::carved((width, 2), (0, 0), (width - 1, 0), |x, y| {
        x + 2 != width && (y == 0 || x % 2 == 0)
    })
}

fn hairpin(size: usize) -> Maze {
    let width = size / 3;
    Maze::carved((width, 3), (0, 0), (0, 2), |x, y| y != 1 || x + 1 == width)
}

/// A search that takes cells in the order of their columns, up or down, passes each group of
/// boulders the long way first. It then corrects all that lies beyond, once for each group.
fn boulders(size: usize) -> Maze {
    let width = size / 4;
    Maze::carved((width, 4), (width / 4, 1), (width * 3 / 4, 1), |x, y| {
        x != width / 2 && ![(0, 0), (2, 1), (1, 2)].contains(&(x % 4, y))
    })
}

/// Every third diagonal is a wall, with a gap at each end in turn.
fn snake(size: usize) -> Maze {
    let last = size.isqrt() - 1;
    Maze::carved((last + 1, last + 1), (0, 0), (last, last), |x, y| {
        let is_gap = if (x + y) % 2 == 0 { x == 0 || y == last } else { y == 0 || x == last };
        (x + y) % 3 != 2 || is_gap
    })
}

/// An H-tree: all its tips are equally far from the centre, which makes a frontier as wide as a
/// grid's can be.
fn branches(size: usize) -> Board {
    fn carve(board: &mut Board, x: usize, y: usize, arm: usize) {
        let (left, right, top, bottom) = (x - arm, x + arm, y - arm, y + arm);
        for offset in 0..=2 * arm {
            for (x, y) in [(left + offset, y), (left, top + offset), (right, top + offset)] {
                board.cells[y * board.width + x] = OPEN;
            }
        }
        // Shorter arms would touch their neighbours.
        if arm > 2 {
            for (x, y) in [(left, top), (right, top), (left, bottom), (right, bottom)] {
                carve(board, x, y, arm / 2);
            }
        }
    }
    let side = (1 << ((size + size / 8).isqrt() + 1).ilog2()) - 1;
    let mut board = Board::filled(side, side, WALL);
    carve(&mut board, side / 2, side / 2, (side + 1) / 4);
    board.cells.truncate(side * side.min(size / side));
    board
}

/// Leaves on the tips double the frontier, which lifts the cost of shifting it well above the noise.
fn in_leaf(size: usize) -> Maze {
    let bare = branches(size);
    let (width, centre) = (bare.width, bare.width / 2);
    let is_tip = |spot: usize| spot % width % 4 == 1 && spot / width % 4 == 1;
    Maze::carved((width, bare.height()), (centre, centre), (0, 0), |x, y| {
        let mut open = bare.neighbours(y * width + x).filter(|&next| bare.cells[next] == OPEN);
        let is_leaf = x + y > 1 && open.next().is_some_and(is_tip) && open.next().is_none();
        is_leaf || bare.cells[y * width + x] == OPEN
    })
}

/// A queue that overflows loses most tips. Over all orders of the four directions, (53,21) is
/// among those that it loses most often.
fn to_one_tip(size: usize) -> Maze {
    let board = branches(size);
    let (centre, tip) = (board.width / 2, if board.width >= 63 { (53, 21) } else { (1, 1) });
    Maze::new(board, (centre, centre), tip)
}

/// The straight corridor has a late detour of four steps, and the other an early one of two. A
/// guess that is even slightly too high never goes back for it.
fn decoy(size: usize) -> Maze {
    let last = (size / 5).max(9) - 1;
    Maze::carved((last + 1, 5), (0, 2), (last, 3), |x, y| match y {
        0 => (last - 6..=last - 4).contains(&x),
        1 => x == last - 6 || x == last - 4,
        2 => x != last - 5,
        3 => x == 0 || x == last,
        _ => true,
    })
}

/// The short way goes round a corner of the square, and the other has a kink of two steps in the
/// middle. A guess that favours the straight line to the end takes the second.
fn bend(size: usize) -> Maze {
    let last = size.isqrt() - 1;
    let middle = last / 2;
    Maze::carved((last + 1, last + 1), (0, 0), (last, last), |x, y| {
        let is_short_way = x == 0 || y == last;
        let before_kink = (y == 0 && x <= middle) || (x == middle && y <= middle);
        let in_kink = y == middle + 1 && (middle..=middle + 2).contains(&x);
        let after_kink = (x >= middle + 2 && y <= middle) || x == last;
        is_short_way || before_kink || in_kink || after_kink
    })
}

/// Its second row holds only the ends, so that packed keys collide and the last index is used.
fn wide(size: usize) -> Maze {
    let last = size / 2 - 1;
    let first = last.saturating_sub(WIDE_STEPS);
    Maze::carved((last + 1, 2), (first, 1), (last, 1), |x, y| y == 0 && x >= first)
}

/// A search that keeps only the most promising of a wide frontier drops the way to the door.
fn backdoor(size: usize) -> Maze {
    let last = size.isqrt() - 1;
    Maze::carved((last + 1, last + 1), (last / 2, last / 2), (last, last), |x, y| {
        !((y == 1 && (1..last).contains(&x)) || (y > 0 && x + 1 == last))
    })
}

/// The wall down the middle makes even A* cover half of it. If that share were left to chance, it
/// could pass for growth. Clearings at the ends and the door all but guarantee a path.
fn noisy(size: usize, rng: &mut Rng) -> Maze {
    let (width, height) = square(size);
    let board = scattered((width, height), 5, rng);
    let places @ [start, end, door] = [(0, height - 1), (width - 1, height - 1), (width / 2, 0)];
    Maze::carved((width, height), start, end, |x, y| {
        let is_clear = places.iter().any(|place| x.abs_diff(place.0) + y.abs_diff(place.1) < 8);
        if x == door.0 { y == 0 } else { is_clear || board.cells[y * width + x] == OPEN }
    })
}
