//! The mistakes of a search through words.

use std::collections::{HashMap, HashSet, VecDeque};

use kata_judge::prelude::*;

use super::generate::corridor;
use super::network::{Network, length};
use super::puzzle::Puzzle;
use super::word::Word;
use crate::board::mistakes::KEYS_COLLIDE;
use crate::mistakes::*;
use crate::paths::{MARKER_AS_INDEX, TARGET_ASSUMED_REACHED};

kata_judge::mistakes! {
    STEPS_COUNTED "steps-counted"
    "The answer is always one too few. The task counts words, the first and the last included, and there is one more word than there are changes."
    END_NOT_LISTED "end-not-listed"
    "The ladder steps onto an end word that is not in the list. Only the begin word is excused from being there."
    BEGIN_NOT_LISTED "begin-not-listed"
    "It fails only when the begin word is not in the list, which it need not be. The search has to be able to leave a word that the list lacks."
    BEGIN_LISTED "begin-listed"
    "It fails only when the begin word is in the list as well. That copy is the same word, at the same distance."
    NO_LADDER_MARKER "no-ladder-is-zero"
    "When there is no ladder, the task asks for 0. This returns a marker of its own."
    COUNTED_PER_WORD "counted-per-word"
    "Words that are not on the ladder add to the count. The length grows once for each level of the search, and not for each word that it tries."
    LETTER_NOT_RESTORED "letter-not-restored"
    "After trying the letters at one position, the word keeps the last of them. Put the original back before moving to the next position."
    LETTER_FOR_POSITION "letter-for-position"
    "It fails only where a word has the same letter twice. `replace` and `find` go by the letter, but a step changes one position."
    POSITION_SKIPPED "position-skipped"
    "A change at one position of the word is never found. Check both ends of the loop over positions."
    LETTER_SKIPPED "letter-skipped"
    "A change to one particular letter is never found. Does your alphabet hold all 26? `..` leaves out its upper end, and `..=` does not."
    FALSE_NEIGHBOURS "false-neighbours"
    "Words that differ in two places are taken for neighbours. Letters have to be compared position by position, and a pattern has to keep the place of its blank."
    DETOUR_REFUSED "detour-refused"
    "It finds a ladder only if no step leads away from the end word. Sometimes a letter that is already right has to change, and change back."
    ENDS_MEET_EARLY "ends-meet-too-early"
    "The two searches take turns word by word, so their first meeting need not be on a shortest ladder. Let each finish a whole level in its turn."
}

type Tried<'a> = Solution<'a, Puzzle, i32>;

const CHAIN: &str = "bb cb cd ed ef";
/// Three words, with a dead end at each other position of the first.
const FORK: &str = "mmm amm mam mmz zmz";
const DEAD_ENDS: &str = "mm am an zm zl ma ba mz yz mp qp qr";

fn passes(solution: &Tried, words: &str) -> bool {
    solution.passes(&Puzzle::of(words))
}

fn passes_both_ways(solution: &Tried, words: &str) -> bool {
    passes(solution, words) && solution.passes(&Puzzle::of(words).mirrored())
}

/// A row for wrong answers that `fits` beside the right one, in a solution that `shows` the cause.
fn symptom(
    mistake: Mistake,
    fits: fn(i32, i32) -> bool,
    shows: fn(&Puzzle, &Tried) -> bool,
) -> Row<Puzzle, i32> {
    Row::symptom(mistake, move |puzzle, &answer| fits(answer, length(puzzle)))
        .provided(move |puzzle, _, solution| shows(puzzle, solution))
}

pub fn rows() -> Vec<Row<Puzzle, i32>> {
    let is_too_long = |answer, right| right > 0 && answer > right;
    let misses_the_ladder = |answer, right| right > 0 && (answer == 0 || answer > right);
    let expanded_twice = "A word is expanded once for every route that reaches it, and routes multiply. Search nearest first, and strike a word off for good as it joins the queue.";
    let mut rows = vec![
        Row::slow(EXPANDED_TWICE, |slow| slow.explosive && slow.shape == "diamonds").advice(expanded_twice),
        Row::ending(NEVER_MARKED, |puzzle, _| can_circle(puzzle)).if_endless()
            .provided(|_, _, solution| passes(solution, "b c")),
        // As many words with no fork among them go well, so it is not their number that hurts.
        Row::trigger(EXPANDED_TWICE, |puzzle: &Puzzle| {
            let (size, rng) = (puzzle.list.len(), &mut Rng::with_seed(0));
            (size > 30 && length(puzzle) > 0).then(|| corridor(size, 4, false, rng))
        }).rare().if_endless().advice(expanded_twice),
        Row::model(STEPS_COUNTED, |puzzle| (length(puzzle) - 1).max(0)),
        Row::model(ONE_TOO_MANY, |puzzle| length(puzzle) + length(puzzle).signum())
            .advice("The answer is always one too many. If the begin word counts as 1, is the end word counted both when it is found and when it is returned?"),
        Row::model(END_NOT_LISTED, |puzzle: &Puzzle| length(&puzzle.listing(puzzle.end, true))),
        Row::symptom(NO_LADDER_MARKER, |puzzle: &Puzzle, &answer| {
            length(puzzle) == 0 && !(0..puzzle.list.len() as i32 + 4).contains(&answer)
        }),
        Row::panic(MARKER_AS_INDEX, |puzzle, text| text.contains(LARGEST_INDEX) && length(puzzle) == 0)
            .advice("A marker for \"not found\" is used as an index. The end word need not be in the list, nor within reach."),
        symptom(TARGET_ASSUMED_REACHED, |_, right| right == 0, |_, solution| {
            matches!(solution.on(&Puzzle::of("bbb bbc xyz")), Ending::Wrong(1..))
        }).advice("It returns how far the search got, though it never got to the end word. Running out of words means 0."),
        symptom(FALSE_NEIGHBOURS, |answer, right| answer > 0 && (right == 0 || answer < right), |_, solution| {
            let pairs = ["bb cc", "bc cb", "bc cd", "bc db", "bbb bcc", "bbb ccb", "bbb cbc"];
            pairs.iter().any(|pair| matches!(solution.on(&Puzzle::of(pair)), Ending::Wrong(2)))
        }),
    ];
    for by_letter in [true, false] {
        rows.push(Row::model(LEVELS_RUN_TOGETHER, move |puzzle| {
            with_live_levels(puzzle, by_letter)
        }));
        rows.push(Row::model(ENDS_MEET_EARLY, move |puzzle| from_both_ends(puzzle, by_letter)));
    }
    rows.extend([
        symptom(COUNTED_PER_WORD, is_too_long, |_, solution| {
            let is_too_long = |puzzle| matches!(solution.on(&puzzle), Ending::Wrong(4..));
let fork = Puzzle::of(FORK);
passes(solution, CHAIN) && (is_too_long(fork.mirrored()) || is_too_long(fork))
        }),
        symptom(STACK_FOR_QUEUE, is_too_long, |_, solution| {
            // A ring, whose long way round leaves the begin word by the same position or the other.
            let rings = ["mm bm bc dc de fe fg hg hy xm xy", "mm mb cb cd ed ef gf gx ym yx"];
            passes_both_ways(solution, DEAD_ENDS) && !rings.iter().all(|ring| passes_both_ways(solution, ring))
        }),
symptom(LEVELS_RUN_TOGETHER, |answer, right| answer > 0 && answer < right, |_, solution| {
matches!(solution.on(&Puzzle::of(CHAIN)), Ending::Wrong(1 | 2))
}),
symptom(NEIGHBOURS_SKIPPED, misses_the_ladder, |puzzle, solution| {
let network = Network::new(puzzle);
// It takes each step that has no rival, but not all of several.
network.search().reached.into_iter().any(|spot| network.neighbours(spot).count() > 1)
&& ["m n", "mm mn", "mm nm", CHAIN].iter().all(|words| passes_both_ways(solution, words))
&& ["m k l n", "mm km mn"].iter().any(|words| !passes_both_ways(solution, words))
}).advice("Some of a word's neighbours are never tried. Look for a `break` or a `return` after the first that is found."),
        // A letter that is not put back stays `z`, which does no harm where it was `z` already.
        symptom(LETTER_NOT_RESTORED, |_, _| true, |puzzle, it| {
            puzzle.begin.length() > 1 && passes(it, "bd cd") && !passes(it, "bd bc") && passes(it, "zd zc")
        }),
        symptom(LETTER_FOR_POSITION, |_, _| true, |puzzle, it| {
            let repeats = |word: &Word| HashSet::<u8>::from_iter(word.letters()).len() < word.length();
            puzzle.list.iter().chain([&puzzle.begin]).any(repeats)
                && passes(it, "bd cd") && passes(it, "bd bc") && !(passes(it, "bb cb") && passes(it, "bb bc"))
        }),
        symptom(POSITION_SKIPPED, misses_the_ladder, |puzzle, solution| {
            let begin = Word::new(puzzle.begin.letters().map(|_| b'm'));
            let is_skipped = |at| !passes(solution, &format!("{begin} {}", begin.with(at, b'n')));
            let skipped: Vec<_> = (0..begin.length()).filter(|&at| is_skipped(at)).collect();
            passes(solution, "mmm mnm")
                && needs(puzzle, &|from, to| skipped.iter().any(|&at| from.letter(at) != to.letter(at)))
        }),
        symptom(LETTER_SKIPPED, misses_the_ladder, |puzzle, solution| {
            // The letter is needed by a search from either end.
            let changes_to = |letter: u8| {
                let (via, [from, to]) = (letter as char, if b"mn".contains(&letter) { ['p', 'q'] } else { ['m', 'n'] });
                passes(solution, &format!("{from}{from} {via}{from} {via}{to} {to}{to}"))
            };
            changes_to(b'e') && !puzzle.alphabet().into_iter().all(changes_to)
        }),
        symptom(DETOUR_REFUSED, misses_the_ladder, |puzzle, solution| {
            let wrong_letters = |word: Word| word.letters().zip(puzzle.end.letters()).filter(|(a, b)| a != b).count();
            needs(puzzle, &|from, to| wrong_letters(to) >= wrong_letters(from))
                && passes(solution, "pat put pup cup") && !passes(solution, "cat pat put pup cup")
        }),
        Row::trigger(BEGIN_LISTED, |it: &Puzzle| it.list.contains(&it.begin).then(|| it.listing(it.begin, false)))
            .provided(|_, _, solution| passes(solution, CHAIN)),
        Row::trigger(BEGIN_NOT_LISTED, |it: &Puzzle| (!it.list.contains(&it.begin)).then(|| it.listing(it.begin, true)))
            .provided(|_, _, solution| !passes(solution, CHAIN)),
        // Each position gets an alphabet of its own, which keeps every step and changes every hash.
        Row::trigger(KEYS_COLLIDE, |puzzle: &Puzzle| {
            let other = |(at, letter): (usize, u8)| b'a' + ((usize::from(letter) * 7 + at) % 26) as u8;
            (puzzle.begin.length() > 6).then(|| puzzle.respelt(&|word| Word::new(word.letters().enumerate().map(other))))
        }).rare().if_wrong()
        .advice("The same puzzle in other letters is answered rightly, so two words seem to share a key. A hash or a packed number may stand for a word only if no other word can have it; ten letters need 48 bits."),
    ]);
    rows
}

/// Whether a search that marks nothing can go to and fro for ever.
fn can_circle(puzzle: &Puzzle) -> bool {
    let search = Network::new(puzzle).search();
    search.ladder.is_empty() && search.reached.len() > 1
}

/// Whether every shortest ladder has a step of this sort.
fn needs(puzzle: &Puzzle, is_of_sort: &dyn Fn(Word, Word) -> bool) -> bool {
    let others = Network::new(puzzle).search_by(&|from, to| !is_of_sort(from, to));
    others.ladder.len() as i32 != length(puzzle)
}

/// As trying each letter at each position finds them, or else in the order of the list.
fn neighbours(network: &Network, spot: usize, by_letter: bool) -> Vec<usize> {
    let mut spots: Vec<_> =
        network.neighbours(spot).filter(|&next| next < network.listed).collect();
    let change = |next: usize| {
        let pairs = network.words[spot].letters().zip(network.words[next].letters());
        pairs.enumerate().find(|(_, (old, new))| old != new)
    };
    spots.sort_by_key(|&next| (by_letter.then(|| change(next)), next));
    spots
}

/// The loop over a level reads the queue's length afresh at each turn.
fn with_live_levels(puzzle: &Puzzle, by_letter: bool) -> i32 {
    let network = Network::new(puzzle);
    let (mut queue, mut seen) = (VecDeque::from([network.begin]), HashSet::new());
    let (mut length, mut taken) = (1, 0);
    while let Some(spot) = queue.pop_front() {
        if spot == network.end {
            return length;
        }
        // Trying every letter finds a listed begin word as a neighbour of itself.
        let mut found = neighbours(&network, spot, by_letter);
        if by_letter && spot < network.listed {
            let is_before = |&next: &usize| {
                let [word, next] = [spot, next].map(|spot| network.words[spot]);
                next.letter(0) < word.letter(0)
            };
            found.insert(found.iter().take_while(|next| is_before(next)).count(), spot);
        }
        queue.extend(found.into_iter().filter(|&next| seen.insert(next)));
        taken += 1;
        if taken >= queue.len() {
            (length, taken) = (length + 1, 0);
        }
    }
    0
}

/// The two ends take turns word by word, and trust their first meeting.
fn from_both_ends(puzzle: &Puzzle, by_letter: bool) -> i32 {
    let network = Network::new(puzzle);
    let ends = [network.begin, network.end];
    let mut lengths = ends.map(|end| HashMap::from([(end, 1)]));
    let mut queues = ends.map(|end| VecDeque::from([end]));
    let mut side = 0;
    while let Some(spot) = queues[side].pop_front().filter(|_| network.end < network.listed) {
        let length = lengths[side][&spot];
        for next in neighbours(&network, spot, by_letter) {
            if let Some(rest) = lengths[1 - side].get(&next) {
                return length + rest;
            }
            lengths[side].entry(next).or_insert_with(|| {
                queues[side].push_back(next);
                length + 1
            });
        }
        side = 1 - side;
    }
    0
}
