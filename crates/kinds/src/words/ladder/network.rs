//! The graph that a puzzle implies, and the search that proves its answer.

use super::puzzle::Puzzle;
use super::word::Word;

pub struct Network {
    /// The list, and then `begin` and `end` if it lacks them.
    pub words: Vec<Word>,
    /// How many of them are the list.
    pub listed: usize,
    pub begin: usize,
    pub end: usize,
    /// For each position, the words that a ladder may use, sorted by their pattern there.
    by_pattern: Vec<Vec<u32>>,
}

pub struct Search {
    /// The words that `begin` leads to, nearest first.
    pub reached: Vec<usize>,
    /// A shortest ladder, which is empty if there is none.
    pub ladder: Vec<usize>,
}

/// A shortest ladder, which is empty if there is none.
pub fn ladder(puzzle: &Puzzle) -> Vec<Word> {
    let network = Network::new(puzzle);
    network.search().ladder.into_iter().map(|spot| network.words[spot]).collect()
}

/// How many words a shortest ladder has.
pub fn length(puzzle: &Puzzle) -> i32 {
    ladder(puzzle).len() as i32
}

impl Network {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut words = puzzle.list.clone();
        let mut spot_of = |word| {
            let spot = words.iter().position(|&other| other == word).unwrap_or(words.len());
            words.extend((spot == words.len()).then_some(word));
            spot
        };
        let (begin, end) = (spot_of(puzzle.begin), spot_of(puzzle.end));
        let usable = puzzle.list.len().max(begin + 1) as u32;
        let sorted = |position| {
            let mut spots = Vec::from_iter(0..usable);
            spots.sort_by_cached_key(|&spot| words[spot as usize].pattern(position));
            spots
        };
        let by_pattern = (0..puzzle.begin.length()).map(sorted).collect();
        Self { words, listed: puzzle.list.len(), begin, end, by_pattern }
    }

    /// The usable words that are one change from this one.
    pub fn neighbours(&self, spot: usize) -> impl Iterator<Item = usize> {
        self.by_pattern.iter().enumerate().flat_map(move |(position, spots)| {
            let pattern = move |spot: usize| self.words[spot].pattern(position);
            let first = spots.partition_point(|&other| pattern(other as usize) < pattern(spot));
            let from_there = spots[first..].iter().map(|&other| other as usize);
            from_there
                .take_while(move |&other| pattern(other) == pattern(spot))
                .filter(move |&other| other != spot)
        })
    }

    pub fn search(&self) -> Search {
        self.search_by(&|_, _| true)
    }

    /// Takes only the steps from one word to another that `allows` accepts.
    pub fn search_by(&self, allows: &dyn Fn(Word, Word) -> bool) -> Search {
        let mut parents = vec![None; self.words.len()];
        let mut reached = vec![self.begin];
        let mut done = 0;
        while let Some(&spot) = reached.get(done) {
            done += 1;
            for next in self.neighbours(spot) {
                if next != self.begin
                    && parents[next].is_none()
                    && allows(self.words[spot], self.words[next])
                {
                    parents[next] = Some(spot);
                    reached.push(next);
                }
            }
        }
        let end = parents[self.end].map(|_| self.end);
        let mut ladder: Vec<_> = std::iter::successors(end, |&spot| parents[spot]).collect();
        ladder.reverse();
        Search { reached, ladder }
    }
}
