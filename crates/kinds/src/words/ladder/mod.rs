//! Word ladders: two words and a list, in which a step changes one letter.

mod generate;
mod mistakes;
mod network;
mod puzzle;
mod word;

use std::collections::{BTreeSet, HashSet};

use generate::MOST_LETTERS;
pub use generate::{corridor, crowd};
use kata_judge::prelude::*;
use kata_judge::reader::{END_NAMES, MOST_SPOTS, Refusal, START_NAMES, Source};
use kata_judge::shrink::{cuts, without};
pub use mistakes::{LETTER_NOT_RESTORED, POSITION_SKIPPED, rows};
use network::ladder;
pub use network::{Network, Search, length};
pub use puzzle::Puzzle;
use word::LETTERS;
pub use word::Word;

use super::names::graph_scene;
use super::spelling::{Spelling, print_words};
use crate::edge_list::EdgeList;

pub struct Ladders {
    pub most_words: usize,
}

/// `begin` is the word whose length it must have.
fn word(text: &str, begin: Option<Word>) -> Result<Word, String> {
    let text = Spelling::Small.word(text)?;
    if text.len() > Word::LONGEST {
        Err(format!("`{text:.30}` has more than {} letters, which is the limit", Word::LONGEST))
    } else if let Some(begin) = begin.filter(|begin| begin.length() != text.len()) {
        let length = words::count(text.len(), "letter");
        Err(format!("`{text}` has {length}, but the begin word `{begin}` has {}", begin.length()))
    } else {
        Ok(Word::new(text.bytes()))
    }
}

fn spelt(words: &[Word]) -> Vec<String> {
    words.iter().map(|word| word.letters().map(char::from).collect()).collect()
}

/// With the begin or the end moved along the ladder, and the words that it passes left out.
fn shorter_ladders(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> {
    let ladder = ladder(puzzle);
    let steps = ladder.len().saturating_sub(1);
    let moves = std::iter::successors(Some(steps / 2), |by| Some(by / 2));
    moves.take_while(|&by| by > 0).flat_map(move |by| {
        [(by, steps), (0, steps - by)].map(|(first, last)| {
            let passed: HashSet<_> = ladder[1..=first].iter().chain(&ladder[last + 1..]).collect();
            let list = puzzle.list.iter().copied().filter(|word| !passed.contains(word));
            Puzzle { begin: ladder[first], end: ladder[last], list: list.collect() }
        })
    })
}

impl Kind for Ladders {
    type Input = Puzzle;

    fn unit(&self) -> &'static str {
        "word"
    }

    fn largest(&self) -> usize {
        self.most_words
    }

    fn read(&self, source: &Source) -> Result<Puzzle, Refusal> {
        let example = r#"`beginWord = "cat", endWord = "cog", wordList = ["cot","cog"]`"#;
        let read = |value: &kata_judge::reader::Value, begin| {
            word(&value.word("a word")?, begin).map_err(|cause| value.refuse(cause))
        };
        let mut fields = source.fields()?;
        let list = fields.require_list(&["wordList", "words", "list"], example)?;
        let mut take_end = |own: &str, names: &[&str], option: Option<&str>, begin| {
            let written = fields.require(&[&[own], names].concat(), example);
            option.map_or_else(|| read(&written?, begin), |text| Ok(word(text, begin)?))
        };
        let begin = take_end("beginWord", START_NAMES, source.from, None)?;
        let end = take_end("endWord", END_NAMES, source.to, Some(begin))?;
        fields.finish(example)?;
        let list = list.list("a list of words")?;
        if list.len() > MOST_SPOTS {
            return Err(Refusal::too_large());
        }
        let list: Result<_, _> = list.iter().map(|item| read(item, Some(begin))).collect();
        Ok(Puzzle::new(begin, end, list?))
    }

    fn print(&self, Puzzle { begin, end, list }: &Puzzle) -> String {
        let list = print_words(&spelt(list));
        format!(r#"beginWord = "{begin}", endWord = "{end}", wordList = {list}"#)
    }

    fn encode(&self, Puzzle { begin, end, list }: &Puzzle) -> Vec<u8> {
        [begin.to_string().encode(), end.to_string().encode(), spelt(list).encode()].concat()
    }

    fn size(&self, puzzle: &Puzzle) -> usize {
        puzzle.list.len()
    }

    /// Every letter at every position of every word. The time limit follows from this, and leaves
    /// room to compare all pairs of 5,000 words.
    fn work(&self, puzzle: &Puzzle) -> usize {
        (puzzle.list.len() + 1) * puzzle.begin.length() * LETTERS.len()
    }

    fn check_rules(&self, &Puzzle { begin, end, .. }: &Puzzle) -> Result<(), String> {
        if begin == end {
            return Err(format!("the ladder begins and ends at `{end}`, but they must differ"));
        }
        Ok(())
    }

    fn within_bounds(&self, puzzle: &Puzzle) -> bool {
        !puzzle.list.is_empty() && puzzle.begin.length() <= MOST_LETTERS
    }

    fn smaller<'a>(&'a self, puzzle: &'a Puzzle) -> Box<dyn Iterator<Item = Puzzle> + 'a> {
        let with_list = |list| Puzzle { list, ..*puzzle };
        let fewer = cuts(puzzle.list.len()).map(move |cut| with_list(without(&puzzle.list, cut)));
        let shorter = cuts(puzzle.begin.length()).map(|cut| {
            puzzle.respelt(&|word| Word::new(without(&Vec::from_iter(word.letters()), cut.clone())))
        });
        let alphabet = puzzle.alphabet();
        let unused = LETTERS.into_iter().find(|letter| !alphabet.contains(letter));
        let earlier_letters = alphabet.into_iter().filter_map(move |old| {
            let new = unused.filter(|&new| new < old)?;
            let replace = |letter| if letter == old { new } else { letter };
            Some(puzzle.respelt(&|word| Word::new(word.letters().map(replace))))
        });
        let sorted = (!puzzle.list.is_sorted())
            .then(|| with_list(BTreeSet::from_iter(puzzle.list.clone()).into_iter().collect()));
        let plainer = shorter.chain(earlier_letters).chain(sorted);
        Box::new(shorter_ladders(puzzle).chain(fewer).chain(plainer))
    }

    fn scene(&self, puzzle: &Puzzle) -> Scene {
        let network = Network::new(puzzle);
        // Each edge is listed from its lower end. An unlisted end word is the highest, and nobody's
        // neighbour, so it gets none.
        let edges = (0..network.words.len()).flat_map(|from| {
            network.neighbours(from).filter(move |&to| from < to).map(move |to| (from, to))
        });
        let list = EdgeList::new(network.words.len(), edges);
        let (starts, goals) = (to_spots([network.begin]), to_spots([network.end]));
        Scene { starts, goals, ..graph_scene(spelt(&network.words), &list, false) }
    }

    fn explored(&self, puzzle: &Puzzle) -> usize {
        let network = Network::new(puzzle);
        network.search().reached.iter().take_while(|&&spot| spot != network.end).count()
    }

    fn tiny(&self) -> Vec<Puzzle> {
        generate::tiny()
    }

    fn random(&self, size: usize, rng: &mut Rng) -> Puzzle {
        generate::random(size, rng)
    }

    fn random_sizes(&self) -> Vec<(usize, usize)> {
        vec![(8, 300), (20, 150), (50, 30)]
    }
}
