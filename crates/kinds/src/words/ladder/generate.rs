//! Tiny, random and large puzzles.

use std::collections::HashSet;

use kata_judge::Rng;

use super::network::Network;
use super::puzzle::Puzzle;
use super::word::{LETTERS, Word};

pub const MOST_LETTERS: usize = 10;

/// Faults that few random puzzles show. The first two catch searches from both ends that take
/// turns word by word, and the others those that trust how like the end a word looks.
const TRAPS: [&str; 4] = [
    "da aa ab cb db cd",
    "df ff fc ab ac dc fb ae",
    "dcda cdaa cdab dcaa dcca ddaa ddca cdcb",
    "dcda cdaa cdab cdba dcaa dcba ddaa ddba cdcb",
];

/// Pairs that the usual 32-bit hashes cannot tell apart, which random words almost never are: digits
/// in base 26, 27, 31, 33, 37 or 131 that wrap; in 26, 27, 31 or 131 modulo 1,000,000,007; FNV-1a.
const TWINS: [[&str; 2]; 11] = [
    ["gwlujufd", "tefzvihp"],
    ["huxpifvl", "hjvgphhq"],
    ["rnhtnbqh", "gzfgtwso"],
    ["hyvlvtni", "ghzfgvio"],
    ["vnvqpjyh", "nbvakdmo"],
    ["rpkefepd", "llgmlofp"],
    ["dzxnvpvy", "angxmdfm"],
    ["wmapgyjb", "oiquumzx"],
    ["xujtefal", "ceimfuwe"],
    ["pgswumjx", "fxelvhnu"],
    ["vvtxafvf", "ntrfkmmt"],
];

/// Every list of up to four words out of a few small languages, and then the traps.
pub fn tiny() -> Vec<Puzzle> {
    let languages = [
        ("a b c", &["b"][..]),
        ("aa ab ac ba bb bc ca cb cc", &["ab", "bb"]),
        ("aaa aab aba abb baa bab bba bbb", &["bbb"]),
    ];
    let mut puzzles = Vec::new();
    for (language, ends) in languages {
        let words: Vec<_> = language.split(' ').map(|word| Word::new(word.bytes())).collect();
        for choice in (1..1u32 << words.len()).filter(|choice| choice.count_ones() <= 4) {
            let chosen = (0..words.len()).filter(|index| choice >> index & 1 == 1);
            let list: Vec<_> = chosen.map(|index| words[index]).collect();
            puzzles.extend(ends.iter().map(|end| Puzzle {
                begin: words[0],
                end: Word::new(end.bytes()),
                list: list.clone(),
            }));
        }
    }
    for trap in TRAPS.map(Puzzle::of) {
        let list = [&trap.list[..trap.list.len() - 1], &[trap.begin]].concat();
        let backwards = Puzzle { begin: trap.end, end: trap.begin, list };
        puzzles.extend([trap.mirrored(), backwards.mirrored(), trap, backwards]);
    }
    for [begin, end] in TWINS {
        let mixed = (0..=begin.len()).map(|cut| [&end[..cut], &begin[cut..]].concat());
        let words: Vec<_> = mixed.map(|word| Word::new(word.bytes())).collect();
        let puzzle = Puzzle::new(words[0], words[begin.len()], words[1..].to_vec());
        puzzles.extend([puzzle.mirrored(), puzzle]);
    }
    puzzles.sort_by_key(|puzzle| (puzzle.list.len(), puzzle.begin.length()));
    puzzles
}

/// Words drawn at random are hardly ever neighbours, so each of these is made from an earlier one.
fn family(count: usize, first: Word, alphabet: &[u8], style: Style, rng: &mut Rng) -> Vec<Word> {
    let length = first.length();
    let (mut words, mut known) = (vec![first], HashSet::from([first]));
    while words.len() < count {
        let reach = if rng.u8(..8) == 0 { count } else { style.reach };
        let parent = words[rng.usize(words.len().saturating_sub(reach)..words.len())];
        let (here, there) = (rng.usize(..length), rng.usize(..length));
        let mut letter = || alphabet[rng.usize(..alphabet.len())];
        let changed = parent.with(here, letter());
        let other_letter = letter();
        let word = match (rng.u8(..100) < style.near_miss_percent).then(|| rng.u8(..3)) {
            None => changed,
            Some(0) => changed.with(there, other_letter),
            Some(1) => parent.with(here, parent.letter(there)).with(there, parent.letter(here)),
            Some(_) => Word::new(parent.letters().skip(1).chain([other_letter])),
        };
        if known.insert(word) {
            words.push(word);
        }
    }
    words
}

#[derive(Clone, Copy)]
struct Style {
    /// How many of the latest words a new one is mostly made from. Few make long ladders.
    reach: usize,
    /// How often a new word only looks like a neighbour.
    near_miss_percent: u8,
}

fn any_word(length: usize, alphabet: &[u8], rng: &mut Rng) -> Word {
    Word::new((0..length).map(|_| alphabet[rng.usize(..alphabet.len())]))
}

/// The words that the first of `words` leads to, nearest first.
fn by_distance(words: &[Word]) -> Vec<Word> {
    let network = Network::new(&Puzzle { begin: words[0], end: words[1], list: words.to_vec() });
    network.search().reached.into_iter().map(|spot| words[spot]).collect()
}

pub fn random(size: usize, rng: &mut Rng) -> Puzzle {
    // Few letters make many routes, and there must be room for twice the words.
    let has_room = |letters: usize, length: usize| letters.pow(length as u32) >= 2 * (size + 2);
    let mut length = [1, 2, 2, 3, 3, 3, 3, 4, 4, 4, rng.usize(5..=9), 10][rng.usize(..12)];
    while !has_room(26, length) {
        length += 1;
    }
    let fewest = (2..26).find(|&letters| has_room(letters, length)).unwrap_or(26);
    let mut alphabet = Vec::from_iter(LETTERS);
    rng.shuffle(&mut alphabet);
    if rng.bool() {
        alphabet.sort_by_key(|letter| !b"az".contains(letter));
    }
    alphabet.truncate(fewest + rng.usize(..3));

    let style = Style {
        reach: [1, 1, 3, size][rng.usize(..4)],
        near_miss_percent: [0, 10, 30][rng.usize(..3)],
    };
    let begin = any_word(length, &alphabet, rng);
    let mut list = family(size + 1, begin, &alphabet, style, rng);
    let reached = by_distance(&list);
    let end = match reached.len() {
        count if count > 1 && rng.u8(..4) > 0 => reached[rng.usize(count * 3 / 4..count)],
        _ => list[rng.usize(1..list.len())],
    };
    // One word goes: mostly the begin word, which is how LeetCode's examples look.
    list.remove(if rng.u8(..3) > 0 { 0 } else { rng.usize(1..list.len()) });
    if rng.u8(..10) == 0 && size > 1 {
        list.retain(|&word| word != end);
    }
    match rng.u8(..4) {
        0 => list.sort_unstable(),
        _ => rng.shuffle(&mut list),
    }
    Puzzle { begin, end, list }
}

/// `size` words that all hang together. The end is the farthest, and the last in the list.
pub fn crowd(size: usize, length: usize, rng: &mut Rng) -> Puzzle {
    let alphabet = Vec::from_iter(LETTERS);
    let begin = any_word(length, &alphabet, rng);
    let style = Style { reach: size, near_miss_percent: 0 };
    let mut list = by_distance(&family(size + 1, begin, &alphabet, style, rng)).split_off(1);
    rng.shuffle(&mut list[..size - 1]);
    Puzzle { begin, end: list[size - 1], list }
}

/// One long way with no short cut. With `forks`, it changes two letters at a time, and the list
/// has the word between for either order, so that the shortest ladders double every three words.
pub fn corridor(size: usize, length: usize, forks: bool, rng: &mut Rng) -> Puzzle {
    // Doubling that starts late is steeper against size, so that even a solution with heavy
    // constants is seen to explode before it runs out of time.
    const STRAIGHT: std::ops::Range<usize> = 3..24;
    let patterns = |word: Word| (0..length).map(move |position| word.pattern(position));
    let begin = any_word(length, &Vec::from_iter(LETTERS), rng);
    let (mut list, mut end) = (Vec::new(), begin);
    // The patterns of every word before `end`. A new word that had one would be a short cut.
    let mut passed = HashSet::new();
    while list.len() < size {
        let [(here, first), (there, second)] =
            [(); 2].map(|()| (rng.usize(..length), rng.u8(LETTERS)));
        let (one, other) = (end.with(here, first), end.with(there, second));
        let both = [one, other, one.with(there, second)];
        let is_fork = forks && !STRAIGHT.contains(&list.len()) && list.len() + both.len() <= size;
        let stretch = if is_fork { &both[..] } else { &both[..1] };
        let is_short_cut = |&word: &Word| patterns(word).any(|pattern| passed.contains(&pattern));
        if here != there && !both.contains(&end) && !stretch.iter().any(is_short_cut) {
            for &word in stretch {
                passed.extend(patterns(std::mem::replace(&mut end, word)));
                list.push(word);
            }
        }
    }
    rng.shuffle(&mut list);
    Puzzle { begin, end, list }
}

#[cfg(test)]
mod tests {
    use pathfinding::prelude::{bfs, count_paths};

    use super::super::network::ladder;
    use super::*;

    fn steps(puzzle: &Puzzle, word: Word) -> Vec<Word> {
        let changes =
            |other: &Word| word.letters().zip(other.letters()).filter(|(a, b)| a != b).count();
        puzzle.list.iter().copied().filter(|other| changes(other) == 1).collect()
    }

    fn distance(puzzle: &Puzzle, from: Word) -> usize {
        bfs(&from, |&word| steps(puzzle, word), |&word| word == puzzle.end).map_or(0, |it| it.len())
    }

    #[test]
    fn a_ladder_is_as_long_as_pathfindings() {
        let mut rng = Rng::with_seed(127);
        for puzzle in (0..500).map(|_| random(rng.usize(1..40), &mut rng)).chain(tiny()) {
            assert_eq!(ladder(&puzzle).len(), distance(&puzzle, puzzle.begin));
        }
    }

    #[test]
    fn a_corridor_has_no_short_cut() {
        assert_eq!(ladder(&corridor(5000, 10, false, &mut Rng::with_seed(0))).len(), 5001);
    }

    #[test]
    fn each_fork_doubles_the_shortest_ladders() {
        // One fork, a straight stretch of 21 words, and nine more forks.
        let puzzle = corridor(51, 4, true, &mut Rng::with_seed(0));
        let nearer = |&word: &Word| {
            let (puzzle, left) = (&puzzle, distance(&puzzle, word));
            steps(puzzle, word).into_iter().filter(move |&next| distance(puzzle, next) < left)
        };
        assert_eq!(count_paths(puzzle.begin, nearer, |&word| word == puzzle.end), 1 << 10);
    }

    #[test]
    fn twins_share_a_hash() {
        let (wrap, prime) = (1u64 << 32, 1_000_000_007);
        let wrapping = [26u64, 27, 31, 33, 37, 131].map(|base| (base, wrap));
        let hashes = wrapping.into_iter().chain([26, 27, 31, 131].map(|base| (base, prime)));
        for ((base, modulus), twins) in hashes.zip(TWINS) {
            let add = |hash: u64, letter: u8| (hash * base + u64::from(letter)) % modulus;
            let [one, other] = twins.map(|word| word.bytes().fold(0, add));
            assert_eq!(one, other);
        }
        let fnv = |hash: u32, letter| (hash ^ u32::from(letter)).wrapping_mul(16_777_619);
        let [one, other] = TWINS[10].map(|word| word.bytes().fold(2_166_136_261, fnv));
        assert_eq!(one, other);
    }
}
