use kata_judge::prelude::*;
use kata_kinds::words::ladder::{self, Ladders, Network, Puzzle, Search, corridor, crowd};

pub fn exercise() -> Exercise<Puzzle, i32> {
    let (one_ladder, together) =
        ("one long ladder, listed in random order", "words that all hang together");
    Exercise::new(Ladders { most_words: 5000 }, ladder::length)
        .examples(&[
            ("lesson", "begin = cold, end = warm, words = [bold,cord,card,word,ward,warm,mild]"),
            ("one_change", "begin = fix, end = fox, words = [fox]"),
            ("end_not_listed", "begin = tea, end = pen, words = [pea,ten]"),
            ("no_way_across", "begin = sun, end = fog, words = [son,ton,fig,fog]"),
            ("begin_is_listed", "begin = buzz, end = fizz, words = [buzz,fuzz,fizz]"),
            ("short_way_and_long_way", "begin = bat, end = cot, words = [bag,bog,dog,dot,cat,cot]"),
            ("away_from_the_end_first", "begin = cat, end = cup, words = [pat,put,pup,cup]"),
            ("same_letters_in_another_order", "begin = post, end = stop, words = [pots,spot,stop]"),
        ])
        .checked_by(|puzzle, answer, right| match answer == right {
            true => Ok(()),
            false => {
                Err(format!("It returned {answer}, but there is {}.", proof(puzzle).caption).into())
            }
        })
        .proof(|puzzle, _| proof(puzzle))
        .shapes([
            Shape::new(
                "diamonds",
                "a ladder that forks and joins many times over",
                96,
                |size, rng| corridor(size, 4, true, rng),
            ),
            Shape::new("long", together, 100, |size, rng| crowd(size, 10, rng)),
            // Here any two words that a solution takes for one make a short cut.
            Shape::new("chain", one_ladder, 5000, |size, rng| corridor(size, 10, false, rng)),
            Shape::new("crowd", together, 1500, |size, rng| crowd(size, 3, rng)),
        ])
        .target("O(N L²), which is linear in the number of words")
        .accepts_polynomial([Shape::new("short_words", one_ladder, 1024, |size, rng| {
            corridor(size, 4, false, rng)
        })])
        .mistakes(ladder::rows())
}

/// The proof of the true answer, whatever was returned.
fn proof(puzzle: &Puzzle) -> Marks {
    let network = Network::new(puzzle);
    let Search { reached, ladder } = network.search();
    let list = |spots: &[usize], separator| {
        words::abridged(spots.len(), separator, &|index| network.words[spots[index]].to_string())
    };
    if !ladder.is_empty() {
        let length = words::count(ladder.len(), "word");
        let caption = format!("a shortest ladder of {length}: {}", list(&ladder, " → "));
        return Marks { caption, ..Marks::path(ladder) };
    }
    let Puzzle { begin, end, .. } = puzzle;
    let caption = if !puzzle.list.contains(end) {
        format!("no ladder: the end word, {end}, is not in the list")
    } else if reached.len() == 1 {
        format!("no ladder: no word in the list is one change from {begin}")
    } else {
        format!("no ladder: {begin} leads only to {}", list(&reached[1..], ", "))
    };
    Marks { caption, groups: vec![("within reach".into(), to_spots(reached))], ..Marks::default() }
}
