// expect: wrong equal-letters-compared
//! Takes a rule from the first letters, even if they are the same.

pub struct Solution;

use std::collections::BTreeMap;

impl Solution {
    pub fn alien_order(words: Vec<String>) -> String {
        let mut waits_for: BTreeMap<char, usize> = words.concat().chars().map(|c| (c, 0)).collect();
        let mut followers: BTreeMap<char, Vec<char>> = BTreeMap::new();
        for pair in words.windows(2) {
            match pair[0].chars().zip(pair[1].chars()).next() {
                Some((earlier, later)) => {
                    followers.entry(earlier).or_default().push(later);
                    *waits_for.entry(later).or_default() += 1;
                }
                None if pair[0].len() > pair[1].len() => return String::new(),
                None => {}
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
