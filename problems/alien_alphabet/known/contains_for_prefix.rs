// expect: wrong words-refused-by-length
//! Refuses a word that has the next one anywhere in it.

pub struct Solution;

use std::collections::BTreeMap;

impl Solution {
    pub fn alien_order(words: Vec<String>) -> String {
        let mut waits_for: BTreeMap<char, usize> = words.concat().chars().map(|c| (c, 0)).collect();
        let mut followers: BTreeMap<char, Vec<char>> = BTreeMap::new();
        for pair in words.windows(2) {
            if pair[0] != pair[1] && pair[0].contains(&pair[1]) {
                return String::new();
            }
            if let Some((earlier, later)) =
                pair[0].chars().zip(pair[1].chars()).find(|(a, b)| a != b)
            {
                followers.entry(earlier).or_default().push(later);
                *waits_for.entry(later).or_default() += 1;
            }
        }
        let mut ready: Vec<char> =
            waits_for.keys().copied().filter(|c| waits_for[c] == 0).collect();
        let mut order = String::new();
        while let Some(letter) = ready.pop() {
            order.push(letter);
            for later in followers.remove(&letter).unwrap_or_default() {
                waits_for.entry(later).and_modify(|count| *count -= 1);
                if waits_for[&later] == 0 {
                    ready.push(later);
                }
            }
        }
        if order.len() == waits_for.len() { order } else { String::new() }
    }
}
