//! A list of words that is sorted, or nearly so, by an alphabet of its own.

use kata_judge::prelude::*;
use kata_judge::reader::{Refusal, Source};
use kata_judge::shrink::{cuts, without};

use super::spelling::{Spelling, print_words};
use crate::edge_list::{EdgeList, shuffled_labels};

pub struct WordList {
    pub most_words: usize,
    pub most_letters: usize,
    pub scene: fn(&[String]) -> Scene,
}

/// The small letter that is `index` places after `a`.
pub fn letter_of(index: usize) -> char {
    (b'a' + index as u8) as char
}

/// The letters that are in use, from `a` to `z`.
pub fn letters_in(words: &[String]) -> Vec<char> {
    let mut is_used = [false; 26];
    words
        .iter()
        .flat_map(|word| word.bytes())
        .for_each(|it| is_used[usize::from(it - b'a')] = true);
    (0..26).filter(|&index| is_used[index]).map(letter_of).collect()
}

impl WordList {
    /// `count` words of `least` to `most` letters, sorted by a random alphabet of `letters`.
    pub fn sorted(
        count: usize,
        letters: usize,
        [least, most]: [usize; 2],
        rng: &mut Rng,
    ) -> Vec<String> {
        let mut words: Vec<Vec<usize>> = Vec::new();
        for _ in 0..count {
            // Words drawn afresh would nearly always differ at their first letter.
            let mut word = rng.choice(&words).cloned().unwrap_or_default();
            word.truncate(rng.usize(..=word.len()));
            word.resize_with(rng.usize(least..=most), || rng.usize(..letters));
            words.push(word);
        }
        words.sort_unstable();
        spelt(&words, rng)
    }

    /// Words in which each is first told from the next by the two ends of one link.
    pub fn telling(list: &EdgeList, rng: &mut Rng) -> Vec<String> {
        let mut words = vec![Vec::new()];
        for link in &list.links {
            let stem = words.pop().unwrap_or_default();
            words.extend([link.from, link.to].map(|letter| [&stem[..], &[letter]].concat()));
        }
        words[0].resize(1, 0);
        spelt(&words, rng)
    }
}

fn spelt(words: &[Vec<usize>], rng: &mut Rng) -> Vec<String> {
    let alphabet = shuffled_labels(26, rng);
    words.iter().map(|word| word.iter().map(|&rank| letter_of(alphabet[rank])).collect()).collect()
}

impl Kind for WordList {
    type Input = Vec<String>;

    fn unit(&self) -> &'static str {
        "word"
    }

    fn largest(&self) -> usize {
        self.most_words
    }

    fn read(&self, source: &Source) -> Result<Vec<String>, Refusal> {
        let example = r#"`words = ["ba","bc","a"]`"#;
        Source::forbid(source.from.or(source.to), "--from or --to")?;
        let mut fields = source.fields()?;
        let list = fields.require_list(&["words"], example)?;
        fields.finish(example)?;
        let words = Spelling::Small.read_list(&list)?;
        if words.is_empty() { Err(list.refuse("the list has no words")) } else { Ok(words) }
    }

    fn print(&self, words: &Vec<String>) -> String {
        format!("words = {}", print_words(words))
    }

    fn encode(&self, words: &Vec<String>) -> Vec<u8> {
        words.encode()
    }

    fn size(&self, words: &Vec<String>) -> usize {
        words.len()
    }

    fn work(&self, words: &Vec<String>) -> usize {
        words.iter().map(String::len).sum()
    }

    fn within_bounds(&self, words: &Vec<String>) -> bool {
        !words.is_empty() && words.iter().all(|word| (1..=self.most_letters).contains(&word.len()))
    }

    fn smaller<'a>(&'a self, words: &'a Vec<String>) -> Box<dyn Iterator<Item = Vec<String>> + 'a> {
        let cut_from = |word: &str, cut: &std::ops::Range<usize>| {
            word.char_indices().filter(|(at, _)| !cut.contains(at)).map(|it| it.1).collect()
        };
        let fewer = cuts(words.len()).map(|cut| without(words, cut));
        let longest = words.iter().map(String::len).max().unwrap_or(0);
        let all_shorter =
            cuts(longest).map(move |cut| words.iter().map(|word| cut_from(word, &cut)).collect());
        let one_shorter = (0..words.len()).flat_map(move |index| {
            cuts(words[index].len()).map(move |cut| {
                let mut words = words.clone();
                words[index] = cut_from(&words[index], &cut);
                words
            })
        });
        let letters = letters_in(words);
        let unused = ('a'..='z').find(|letter| !letters.contains(letter));
        let earlier_letters = letters.into_iter().filter_map(move |old| {
            let new = unused.filter(|&new| new < old)?.to_string();
            Some(words.iter().map(|word| word.replace(old, &new)).collect())
        });
        Box::new(fewer.chain(all_shorter).chain(one_shorter).chain(earlier_letters))
    }

    fn scene(&self, words: &Vec<String>) -> Scene {
        (self.scene)(words)
    }

    fn explored(&self, words: &Vec<String>) -> usize {
        words.len()
    }

    /// Every list of up to three words out of nine, and of four out of five.
    fn tiny(&self) -> Vec<Vec<String>> {
        let language = ["a", "b", "c", "ba", "bc", "aa", "ab", "cb", "aba"];
        let lists = |(count, choices): (u32, usize)| {
            (0..choices.pow(count)).map(move |code| {
                (0..count)
                    .map(|place| language[code / choices.pow(place) % choices].into())
                    .collect()
            })
        };
        [(1, 9), (2, 9), (3, 9), (4, 5)].into_iter().flat_map(lists).collect()
    }

    fn random(&self, size: usize, rng: &mut Rng) -> Vec<String> {
        let letters = rng.usize(2..=(size + 2).min(26));
        let mut words = if rng.bool() {
            Self::sorted(size, letters, [1, rng.usize(1..=6)], rng)
        } else {
            let mut list = EdgeList::random(letters, rng).filtered(&|link| link.from != link.to);
            list = if rng.u8(..4) == 0 { list } else { list.ascending() };
            rng.shuffle(&mut list.links);
            list.links.truncate(size.saturating_sub(1));
            Self::telling(&list, rng)
        };
        if rng.u8(..5) == 0 && words.len() > 1 {
            let place = rng.usize(1..words.len());
            words.swap(place, [0, place - 1][rng.usize(..2)]);
        }
        words
    }

    fn random_sizes(&self) -> Vec<(usize, usize)> {
        vec![(7, 600), (16, 250), (40, 40), (self.most_words, 8)]
    }
}
