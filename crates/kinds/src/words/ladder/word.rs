//! A word in one number, which is cheap to copy, compare and change.

use std::fmt;

pub const LETTERS: std::ops::RangeInclusive<u8> = b'a'..=b'z';
const BITS: usize = 5;
const MASK: u128 = (1 << BITS) - 1;

/// The first letter is in the highest bits, so words sort as in a dictionary. `a` is 1.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Word(u128);

impl Word {
    pub const LONGEST: usize = u128::BITS as usize / BITS;

    /// From up to [`LONGEST`](Self::LONGEST) of [`LETTERS`].
    pub fn new(letters: impl IntoIterator<Item = u8>) -> Self {
        let add = |word: Self, (position, letter)| word.with(position, letter);
        letters.into_iter().enumerate().fold(Self(0), add)
    }

    pub fn length(self) -> usize {
        Self::LONGEST.saturating_sub(self.0.trailing_zeros() as usize / BITS)
    }

    pub fn letter(self, position: usize) -> u8 {
        (self.0 >> Self::shift(position) & MASK) as u8 + (b'a' - 1)
    }

    pub fn letters(self) -> impl Iterator<Item = u8> {
        (0..self.length()).map(move |position| self.letter(position))
    }

    pub fn with(self, position: usize, letter: u8) -> Self {
        Self(self.pattern(position) | u128::from(letter - (b'a' - 1)) << Self::shift(position))
    }

    /// The word with a blank at `position`. Two words are one change apart if they share a pattern.
    pub fn pattern(self, position: usize) -> u128 {
        self.0 & !(MASK << Self::shift(position))
    }

    fn shift(position: usize) -> usize {
        (Self::LONGEST - 1 - position) * BITS
    }
}

impl fmt::Display for Word {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.letters().try_for_each(|letter| fmt::Write::write_char(formatter, letter.into()))
    }
}
