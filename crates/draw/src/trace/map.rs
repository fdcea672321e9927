//! The wave of a search over a large input. Each character stands for a block of cells or nodes.

use std::ops::Range;

use kata_report::words::count;
use kata_report::{Marks, Space};

use super::story::Story;
use crate::canvas::{Canvas, Ink, Room};

/// The block of a cell that is left out.
const OUTSIDE: usize = usize::MAX;
const MARGIN: usize = 4;

pub struct Map {
    columns: usize,
    /// Each spot's block.
    blocks: Vec<usize>,
    /// Each block before any search.
    ground: Vec<char>,
    /// For each block, the first place in the wave that is in it, and the first that repeats a spot.
    reached: Vec<[usize; 2]>,
    wave_length: usize,
    ends: Vec<(u32, char)>,
    pub key: Vec<String>,
}

impl Map {
    pub fn new(story: &Story, wave: &[u32], room: Room) -> Self {
        let (scene, size) = (&story.trace.scene, story.trace.scene.space.size());
        let flood = story.flood();
        let (columns, blocks, mut ground, scale) = match &scene.space {
            Space::Grid { width, cells, .. } => {
                let marks = story.answer().map(|answer| &answer.marks);
                let marked = marks.into_iter().flat_map(|it| it.path.iter().chain(&it.blame));
                let spots = wave
                    .iter()
                    .chain(&flood)
                    .chain(marked)
                    .chain(&scene.starts)
                    .chain(&scene.goals);
                let [xs, ys] = around(spots, *width, size / width, wave.is_empty());
                let (across, down) = block_size(xs.len(), ys.len(), room);
                let (columns, mut blocks) = (xs.len().div_ceil(across), vec![OUTSIDE; size]);
                let mut walls = vec![0; columns * ys.len().div_ceil(down)];
                for (row, y) in ys.clone().enumerate() {
                    for (column, x) in xs.clone().enumerate() {
                        let (spot, block) = (y * width + x, row / down * columns + column / across);
                        blocks[spot] = block;
                        walls[block] += if cells.as_bytes()[spot] == b'#' { 1 } else { -1 };
                    }
                }
                let ground = walls.into_iter().map(|walls| if walls > 0 { '█' } else { '·' });
                let scale = format!(
                    "from ({},{}), {across}×{down} cells to a character",
                    xs.start, ys.start
                );
                (columns, blocks, ground.collect(), scale)
            }
            _ => {
                let (each, mut blocks) = (size.div_ceil(room.width * room.height), vec![0; size]);
                for (place, node) in story.trace.flood.to_vec().into_iter().enumerate() {
                    blocks[node as usize] = place / each;
                }
                let scale = format!("{} to a character, nearest first", count(each, "node"));
                (room.width, blocks, vec!['·'; size.div_ceil(each)], scale)
            }
        };
        let mut key = vec!["░▒▓ early to late".into(), scale];
        flood.iter().for_each(|&spot| ground[blocks[spot as usize]] = '~');
        key.extend((!flood.is_empty()).then(|| "~ BFS takes it".into()));

        let (mut reached, mut seen) = (vec![[usize::MAX; 2]; ground.len()], vec![false; size]);
        for (place, &spot) in wave.iter().enumerate() {
            let is_repeat = std::mem::replace(&mut seen[spot as usize], true);
            let first = &mut reached[blocks[spot as usize]][usize::from(is_repeat)];
            *first = place.min(*first);
        }
        if story.run.replay.marks_repeats {
            key.insert(1, "× more than once".into());
        } else {
            reached.iter_mut().for_each(|block| block[1] = usize::MAX);
        }
        let goals = scene.goals.iter().map(|&spot| (spot, 'E'));
        let ends = goals.chain(scene.starts.iter().map(|&spot| (spot, 'S'))).collect();
        Self { columns, blocks, ground, reached, wave_length: wave.len(), ends, key }
    }

    /// With this much of the wave.
    pub fn draw(&self, wave: usize, marks: &Marks) -> Canvas {
        let mut canvas = Canvas::default();
        let mut put =
            |block, sign, ink| canvas.put(block % self.columns, block / self.columns, sign, ink);
        for (block, (&ground, &[first, again])) in self.ground.iter().zip(&self.reached).enumerate()
        {
            if again < wave {
                put(block, '×', Ink::Repeat);
            } else if first < wave {
                put(block, ['░', '▒', '▓'][3 * first / self.wave_length], Ink::Group(0));
            } else {
                put(block, ground, Ink::Faint);
            }
        }
        let path = marks.path.iter().map(|&spot| (spot, '●', Ink::Path));
        let ends = self.ends.iter().map(|&(spot, sign)| (spot, sign, Ink::Front));
        let blame = marks.blame.iter().map(|&spot| (spot, '!', Ink::Blame));
        for (spot, sign, ink) in path.chain(ends).chain(blame) {
            if let Some(&block) = self.blocks.get(spot as usize) {
                put(block, sign, ink);
            }
        }
        canvas
    }
}

/// The columns and the rows in which something happens, or `all` of them.
fn around<'a>(
    spots: impl Iterator<Item = &'a u32>,
    width: usize,
    height: usize,
    all: bool,
) -> [Range<usize>; 2] {
    let (mut low, mut high) = ([width, height], [0, 0]);
    for spot in spots.map(|&spot| spot as usize).filter(|&spot| spot < width * height) {
        low = [low[0].min(spot % width), low[1].min(spot / width)];
        high = [high[0].max(spot % width), high[1].max(spot / width)];
    }
    [(0, width), (1, height)].map(|(axis, length)| match all {
        true => 0..length,
        false => low[axis].saturating_sub(MARGIN)..length.min(high[axis] + 1 + MARGIN),
    })
}

/// A character is about twice as tall as it is wide, but no cell is merged for that alone, and a
/// thin grid is stretched to stay legible.
fn block_size(width: usize, height: usize, room: Room) -> (usize, usize) {
    let least = (width.div_ceil(room.width.max(1)), height.div_ceil(room.height));
    if least == (1, 1) {
        return least;
    }
    let scale = least.0.max(least.1.div_ceil(2));
    (scale.min(width.div_ceil(8)).max(least.0), (2 * scale).min(height.div_ceil(4)).max(least.1))
}
