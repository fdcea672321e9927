//! Whether a word can be spelt on neighbouring tiles, with none used twice.

use kata_judge::prelude::*;
use kata_judge::reader::{Refusal, Source};
use kata_judge::shrink::{cuts, without};
use kata_kinds::board::mistakes::flawed_moves;
use kata_kinds::board::{Alphabet, Board, Moves, noise, snake, square};
use kata_kinds::grid::Grid;
use kata_kinds::mistakes::*;

const A: i32 = b'a' as i32;
const TILES: usize = 40_000;
const SIDE: usize = 400;
const LONGEST_WORD: usize = 80;
const EXAMPLE: &str = "`tiles = tea/nlp, word = leap`";
const LETTERS: Alphabet = Alphabet {
    letter: |letter| letter.is_ascii_alphabetic().then_some(letter.to_ascii_lowercase() as i32),
    numbers: None,
    legend: "the letters `a` to `z`",
};

kata_judge::mistakes! {
    CELL_REUSED "cell-reused"
    "A tile is used twice in one word. Every tile of the attempt so far is barred, and not only the last."
    MARKS_KEPT "marks-not-undone"
    "A tile stays barred after the attempt that used it has failed. Another attempt may need it, so take the mark off as you turn back."
    FIRST_START_ONLY "first-start-only"
    "Only the first tile with the right letter is tried as a start. If it comes to nothing, the next may not."
    NEEDS_ROOM "last-letter-needs-room"
    "A word is found only if there is a tile to step to after its last letter. It is complete as soon as that letter matches."
}

#[derive(Clone)]
pub struct Wall {
    tiles: Board,
    word: Vec<i32>,
}

pub fn exercise() -> Exercise<Wall, bool> {
    let grid = Grid::of("tiles", &Vec::from_iter(A..A + 26), LETTERS).sides(SIDE).most_cells(TILES);
    let model =
        |mistake, search: Search| Row::model(mistake, move |wall| search.find(wall).is_some());
    let marks_kept =
        |marking| Moves::ORDERS.map(|moves| model(MARKS_KEPT, Search { moves, marking, ..RIGHT }));
    Exercise::new(Walls(grid), |wall| RIGHT.find(wall).is_some())
        .examples(&[
            ("with_two_turns", "tiles = tea/nlp, word = leap"),
            ("too_far_apart", "tiles = tea/xyn, word = ten"),
            ("along_a_row", "tiles = cat/dog, word = dog"),
        ])
        .checked_by(|wall, answer, right| match (answer, right) {
            (false, true) => {
                let start = wall.tiles.index(RIGHT.find(wall).unwrap_or_default()[0]);
                Err(format!("It returned false, but the word can be spelt from tiles{start}.")
                    .into())
            }
            (true, false) => Err("It returned true, but the word cannot be spelt.".into()),
            _ => Ok(()),
        })
        .proof(|wall, _| Marks::path(RIGHT.find(wall).unwrap_or_default()))
        .shapes(shapes())
        .target("O(n × 3^L)")
        .mistakes([
            model(CELL_REUSED, Search { barred: 0, ..RIGHT }),
            model(CELL_REUSED, Search { barred: 2, ..RIGHT }),
            model(CELL_REUSED, Search { first_barred: 1, ..RIGHT }),
            // Many first turn down a word that is longer than the wall.
            Row::model(CELL_REUSED, |wall: &Wall| {
                wall.word.len() <= wall.tiles.cells.len()
                    && Search { barred: 0, ..RIGHT }.find(wall).is_some()
            }),
            model(FIRST_START_ONLY, Search { starts: 1, ..RIGHT }),
            model(STOPS_EARLY, Search { choices: 1, ..RIGHT }),
            Row::model(NEEDS_ROOM, |wall: &Wall| {
                wall.tiles.cells.len() > 1 && RIGHT.find(wall).is_some()
            }),
            model(NEEDS_ROOM, Search { needs_room: true, ..RIGHT }),
        ])
        .mistakes(Vec::from_iter(
            flawed_moves().map(|(mistake, moves)| model(mistake, Search { moves, ..RIGHT })),
        ))
        .mistakes(marks_kept(Marking::ForEachStart))
        .mistakes(marks_kept(Marking::ForGood))
        .mistakes([Row::slow(COPY_IN_LOOP, |slow| slow.measure == Measure::Bytes)])
}

/// A way to do the task, which the models of mistakes vary.
#[derive(Clone, Copy)]
struct Search {
    moves: Moves,
    /// How many of the latest tiles may not be used again, and how many of the first may.
    barred: usize,
    first_barred: usize,
    /// How many tiles with the right letter are tried as a start, and as each next one.
    starts: usize,
    choices: usize,
    needs_room: bool,
    marking: Marking,
}

/// How long a tile stays barred after an attempt has given it up.
#[derive(Clone, Copy, PartialEq)]
enum Marking {
    Undone,
    ForEachStart,
    ForGood,
}

const ALL: usize = usize::MAX;
const RIGHT: Search = Search {
    moves: Moves::FOUR,
    barred: ALL,
    first_barred: 0,
    starts: ALL,
    choices: ALL,
    needs_room: false,
    marking: Marking::Undone,
};

impl Search {
    /// The spots that spell the word.
    fn find(self, wall: &Wall) -> Option<Vec<usize>> {
        let mut given_up = Vec::new();
        wall.tiles.spots_of(wall.word[0]).into_iter().take(self.starts).find_map(|start| {
            given_up.retain(|_| self.marking == Marking::ForGood);
            let mut path = vec![start];
            (!given_up.contains(&start) && self.extend(wall, &mut path, &mut given_up))
                .then_some(path)
        })
    }

    fn extend(self, wall: &Wall, path: &mut Vec<usize>, given_up: &mut Vec<usize>) -> bool {
        let (last, length) = (path[path.len() - 1], path.len());
        if length == wall.word.len() {
            return !self.needs_room
                || wall.tiles.neighbours(last).any(|next| !path.contains(&next));
        }
        let mut choices = self.choices;
        for next in wall.tiles.neighbours_by(self.moves, last) {
            let barred = &path[length.saturating_sub(self.barred).max(self.first_barred)..];
            if wall.tiles.cells[next] == wall.word[length]
                && choices > 0
                && !barred.contains(&next)
                && !given_up.contains(&next)
            {
                choices -= 1;
                path.push(next);
                if self.extend(wall, path, given_up) {
                    return true;
                }
                path.pop();
            }
        }
        given_up.extend((self.marking != Marking::Undone).then_some(last));
        false
    }
}

fn text(word: &[i32]) -> String {
    word.iter().map(|&letter| char::from(letter as u8)).collect()
}

/// The kind: a grid of letters, and a word.
struct Walls(Grid);

impl Kind for Walls {
    type Input = Wall;

    fn unit(&self) -> &'static str {
        "tile"
    }

    fn largest(&self) -> usize {
        TILES
    }

    fn read(&self, source: &Source) -> Result<Wall, Refusal> {
        let (tiles, mut fields) = self.0.read_board(source, EXAMPLE)?;
        let value = fields.require(&["word"], EXAMPLE)?;
        let word: Option<Vec<_>> = value.word("a word")?.chars().map(LETTERS.letter).collect();
        let word = word.filter(|word| (1..=1000).contains(&word.len()));
        let word = word.ok_or_else(|| value.expected("a word of 1 to 1,000 letters"))?;
        fields.finish(EXAMPLE).map(|()| Wall { tiles, word })
    }

    fn print(&self, wall: &Wall) -> String {
        format!("tiles = \"{}\", word = \"{}\"", wall.tiles.print_rows(), text(&wall.word))
    }

    fn encode(&self, wall: &Wall) -> Vec<u8> {
        [self.0.encode(&wall.tiles), text(&wall.word).encode()].concat()
    }

    fn size(&self, wall: &Wall) -> usize {
        wall.tiles.cells.len()
    }

    fn within_bounds(&self, wall: &Wall) -> bool {
        self.0.within_bounds(&wall.tiles) && wall.word.len() <= LONGEST_WORD
    }

    fn smaller<'a>(
        &'a self,
        Wall { tiles, word }: &'a Wall,
    ) -> Box<dyn Iterator<Item = Wall> + 'a> {
        let cropped =
            tiles.fewer_lines(Vec::new()).map(|(tiles, _)| Wall { tiles, word: word.clone() });
        let shorter = cuts(word.len()).filter(|cut| cut.len() < word.len());
        Box::new(
            cropped
                .chain(shorter.map(|cut| Wall { tiles: tiles.clone(), word: without(word, cut) })),
        )
    }

    fn scene(&self, wall: &Wall) -> Scene {
        self.0.scene(&wall.tiles)
    }

    fn explored(&self, wall: &Wall) -> usize {
        self.size(wall)
    }

    /// Every wall of up to four tiles and word of up to five letters, out of `a` and `b`.
    fn tiny(&self) -> Vec<Wall> {
        let words: Vec<_> = Board::every(5, &[A, A + 1])
            .filter(|row| row.height() == 1 && row.cells[0] == A)
            .collect();
        let with_words = |tiles: Board| {
            words.iter().map(move |word| Wall { tiles: tiles.clone(), word: word.cells.clone() })
        };
        Board::every(4, &[A, A + 1]).flat_map(with_words).collect()
    }

    /// The word is read off a walk, which may cross itself, and may then have a letter changed.
    fn random(&self, size: usize, rng: &mut Rng) -> Wall {
        let (first, kinds) = (A + rng.i32(0..=20), rng.i32(if size <= 16 { 2..=4 } else { 3..=6 }));
        let bag = Vec::from_iter(first..first + kinds);
        let tiles = noise(Board::random_sides(size, rng), &bag, rng);
        let mut walk = vec![rng.usize(..tiles.cells.len())];
        let may_cross = rng.u8(..3) == 0;
        for _ in 0..rng.usize(..size.min(14)) {
            let around = tiles
                .neighbours(walk[walk.len() - 1])
                .filter(|next| may_cross || !walk.contains(next));
            walk.extend(rng.choice(around.collect::<Vec<_>>()));
        }
        let mut word: Vec<_> = walk.iter().map(|&spot| tiles.cells[spot]).collect();
        if rng.u8(..3) == 0 {
            word[rng.usize(..walk.len())] = bag[rng.usize(..bag.len())];
        }
        Wall { tiles, word }
    }

    fn random_sizes(&self) -> Vec<(usize, usize)> {
        vec![(12, 900), (30, 400), (100, 60)]
    }
}

/// Random letters from `a` to `y`, with a word that winds from the bottom right corner.
fn hidden((width, height): (usize, usize), rng: &mut Rng) -> Wall {
    let tiles = noise((width, height), &Vec::from_iter(A..A + 25), rng);
    let line = snake((width.min(12), height.min(12)), 2, 1, 0);
    let (mut spots, steps) = (line.spots_of(1), line.distances(&[0], |_, next| next == 1));
    spots.sort_by_key(|&spot| steps[spot]);
    let letters =
        spots.into_iter().map(|spot| tiles.cells[spot / line.width * width + spot % line.width]);
    let word = letters.take(LONGEST_WORD).collect();
    Wall { tiles: tiles.half_turned(), word }
}

fn shapes() -> Vec<Shape<Wall>> {
    vec![
        Shape::new(
            "misses",
            "a wall where half the tiles begin the word, and none finishes it",
            4096,
            |size, _| {
                let (width, height) = square(size);
                let tiles = Board::from_fn(width, height, &mut |x, y| {
                    A + if y % 2 == 0 { 0 } else { 1 + x as i32 % 2 }
                });
                // Every letter is there, and often enough, but no `c` is next to another.
                Wall {
                    tiles: tiles.transposed(),
                    word: [0, 2, 2, 0].map(|letter| A + letter).into(),
                }
            },
        ),
        Shape::new("wide", "two long rows, with the word at the far end", 2 * SIDE, |size, rng| {
            hidden(((size / 2).min(SIDE), 2), rng)
        }),
        Shape::new(
            "tall",
            "two long columns, with the word at the far end",
            2 * SIDE,
            |size, rng| hidden((2, (size / 2).min(SIDE)), rng),
        ),
        Shape::new(
            "kitchen",
            "a square of random letters, with a long word in the last corner",
            TILES,
            |size, rng| hidden(square(size), rng),
        ),
    ]
}
