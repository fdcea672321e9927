//! Boards made to order.

use kata_judge::Rng;

use super::cells::Board;

impl Board {
    /// Every board of up to `most_cells` cells over `alphabet`, smallest first.
    pub fn every(most_cells: usize, alphabet: &[i32]) -> impl Iterator<Item = Self> {
        let sides = (1..=most_cells).flat_map(|size| {
            let widths = (1..=size).rev().filter(move |width| size % width == 0);
            widths.map(move |width| (width, size / width))
        });
        sides.flat_map(|sides| Self::every_of(sides, alphabet))
    }

    /// Every board of this width and height over `alphabet`.
    pub fn every_of(
        (width, height): (usize, usize),
        alphabet: &[i32],
    ) -> impl Iterator<Item = Self> {
        let (base, size) = (alphabet.len(), (width * height) as u32);
        (0..base.pow(size)).map(move |code| Self {
            width,
            cells: (0..size).map(|at| alphabet[code / base.pow(at) % base]).collect(),
        })
    }

    /// A width and height with at most `size` cells: mostly squarish, sometimes thin.
    pub fn random_sides(size: usize, rng: &mut Rng) -> (usize, usize) {
        let square = size.isqrt();
        let shortest = if rng.u8(..4) == 0 { 1 } else { (square * 2).div_ceil(3) };
        let short = rng.usize(shortest..=square);
        if rng.bool() { (short, size / short) } else { (size / short, short) }
    }
}

/// The width and height of a near square of at most `size` cells.
pub fn square(size: usize) -> (usize, usize) {
    let height = size.isqrt();
    ((size / height).min(height + 1), height)
}

/// Each cell is drawn from `bag`, where a repeated cell is so much the likelier.
pub fn noise((width, height): (usize, usize), bag: &[i32], rng: &mut Rng) -> Board {
    Board { width, cells: (0..width * height).map(|_| bag[rng.usize(..bag.len())]).collect() }
}

/// One `line` from the top left, which runs to and fro along every `pitch`th row.
pub fn snake((width, height): (usize, usize), pitch: usize, line: i32, rest: i32) -> Board {
    Board::from_fn(width, height, &mut |x, y| {
        let bend = if (y / pitch).is_multiple_of(2) { width - 1 } else { 0 };
        if y % pitch == 0 || x == bend { line } else { rest }
    })
}

/// One `line` from the top left, which climbs to and fro in diagonal stairs. It covers two thirds
/// of the board, and so is longer than a [`snake`].
pub fn staircase((width, height): (usize, usize), line: i32, rest: i32) -> Board {
    let stripes = Board::from_fn(width, height, &mut |x, y| {
        let is_gap = match ((x + y) / 3).is_multiple_of(2) {
            true => y == 0 || x == width - 1,
            false => x == 0 || y == height - 1,
        };
        if (x + y) % 3 != 2 || is_gap { line } else { rest }
    });
    // The turns have small loops, which a shortest way through them leaves out.
    let way = stripes.way_to(&stripes.distances(&[0], |_, next| next == line), width * height - 1);
    Board::filled(width, height, rest).with(&way, line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_staircase_is_one_line_of_more_steps_than_an_i16_holds() {
        let board = staircase((250, 250), 1, 0);
        let steps = board.distances(&[0], |_, next| next == 1)[250 * 250 - 1];
        assert_eq!(steps as usize + 1, board.spots_of(1).len());
        assert!(steps > i16::MAX as u32);
    }
}
