use std::collections::{BTreeSet, HashSet};

use super::word::Word;

/// Two words and a list, all of one length.
#[derive(Clone, PartialEq)]
pub struct Puzzle {
    pub begin: Word,
    pub end: Word,
    /// No word is in it twice.
    pub list: Vec<Word>,
}

impl Puzzle {
    /// Drops repeated words.
    pub fn new(begin: Word, end: Word, mut list: Vec<Word>) -> Self {
        let mut seen = HashSet::new();
        list.retain(|&word| seen.insert(word));
        Self { begin, end, list }
    }

    /// From words with spaces between them: the begin, and then the list, whose last is the end.
    pub fn of(words: &str) -> Self {
        let words: Vec<_> = words.split(' ').map(|word| Word::new(word.bytes())).collect();
        Self { begin: words[0], end: words[words.len() - 1], list: words[1..].to_vec() }
    }

    /// The same puzzle in the opposite order: of the list, of the positions and of the alphabet.
    pub fn mirrored(&self) -> Self {
        let opposite = |word: Word, position| b'z' - (word.letter(position) - b'a');
        let mirror = |word: Word| Word::new((0..word.length()).rev().map(|at| opposite(word, at)));
        let mut mirrored = self.respelt(&mirror);
        mirrored.list.reverse();
        mirrored
    }

    pub fn respelt(&self, respell: &dyn Fn(Word) -> Word) -> Self {
        let list = self.list.iter().map(|&word| respell(word)).collect();
        Self::new(respell(self.begin), respell(self.end), list)
    }

    /// With `word` put into the list, or taken out of it.
    pub fn listing(&self, word: Word, is_listed: bool) -> Self {
        let others = self.list.iter().copied().filter(|&other| other != word);
        Self { list: others.chain(is_listed.then_some(word)).collect(), ..*self }
    }

    pub fn alphabet(&self) -> BTreeSet<u8> {
        self.list.iter().chain([&self.begin, &self.end]).flat_map(|word| word.letters()).collect()
    }
}
