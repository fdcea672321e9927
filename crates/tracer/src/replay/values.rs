//! The text of a variable, with the part that is new.

use std::ops::Range;

use kata_report::words::inert;
use kata_report::{Layer, Value};

use super::recording::Reading;

/// In characters. A longer text keeps the part around its change.
const LONGEST: usize = 2000;

pub fn value(reading: &Reading, before: Option<&Reading>, layer: Option<Layer>) -> Value {
    let letters = |reading: &Reading| Vec::from_iter(inert(&reading.term.to_string()).chars());
    let mut text = letters(reading);
    let mut fresh = match before.filter(|_| reading.term.has_collection()) {
        _ if reading.term.is_cut() => 0..0,
        Some(before) => difference(&letters(before), &text),
        None => 0..text.len(),
    };
    let skipped = fresh.start.saturating_sub(LONGEST / 2).min(text.len().saturating_sub(LONGEST));
    if skipped > 0 {
        text.splice(..=skipped, ['…']);
    }
    if text.len() > LONGEST {
        text.splice(LONGEST - 1.., ['…']);
    }
    fresh = fresh.start - skipped..(fresh.end - skipped).min(text.len());
    Value { name: reading.name.clone(), text: String::from_iter(text), fresh, layer }
}

/// The words of `new` between what it shares with `old` at the start and at the end.
fn difference(old: &[char], new: &[char]) -> Range<usize> {
    let words = |text| <[char]>::chunk_by(text, |a, b| a.is_alphanumeric() && b.is_alphanumeric());
    let shared = |pairs: &mut dyn Iterator<Item = (&[char], &[char])>| {
        pairs.take_while(|(old, new)| old == new).map(|pair| pair.0.len()).sum::<usize>()
    };
    let start = shared(&mut words(old).zip(words(new)));
    let end = new.len() - shared(&mut words(&old[start..]).rev().zip(words(&new[start..]).rev()));
    let is_gap = |letter: &&char| ", ".contains(**letter);
    start + new[start..end].iter().take_while(is_gap).count()..end
}

#[cfg(test)]
mod tests {
    use super::super::term::Term;
    use super::*;

    fn fresh(old: &str, new: &str) -> String {
        let [old, new] = [old, new].map(|it| Reading { name: "x".into(), term: Term::parse(it) });
        let Value { text, fresh, .. } = value(&new, Some(&old), None);
        text.chars().take(fresh.end).skip(fresh.start).collect()
    }

    #[test]
    fn only_what_is_new_is_marked() {
        assert_eq!(fresh("[1, 2]", "[1, 2, 23]"), "23");
        assert_eq!(fresh("[true, false, false]", "[true, true, false]"), "true");
        assert_eq!(fresh("[1, 2]", "[1]"), "");
    }

    #[test]
    fn a_long_text_keeps_its_change() {
        let list = |middle| format!("[{0}{middle}, {0}0]", "0, ".repeat(2000));
        assert_eq!(fresh(&list(0), &list(7)), "7");
    }
}
