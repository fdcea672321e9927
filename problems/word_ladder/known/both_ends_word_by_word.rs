// expect: wrong ends-meet-too-early
//! Searches from both ends a word at a time, and trusts their first meeting.

pub struct Solution;

use std::collections::{HashMap, VecDeque};

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        if !word_list.contains(&end_word) {
            return 0;
        }
        let ends = [&begin_word, &end_word];
        let mut lengths = ends.map(|word| HashMap::from([(word, 1)]));
        let mut queues = ends.map(|word| VecDeque::from([word]));
        let mut side = 0;
        while let Some(word) = queues[side].pop_front() {
            let length = lengths[side][word];
            for next in word_list.iter().filter(|next| is_step(word, next)) {
                if let Some(rest) = lengths[1 - side].get(next) {
                    return length + rest;
                }
                if !lengths[side].contains_key(next) {
                    lengths[side].insert(next, length + 1);
                    queues[side].push_back(next);
                }
            }
            side = 1 - side;
        }
        0
    }
}

fn is_step(from: &str, to: &str) -> bool {
    from.bytes().zip(to.bytes()).filter(|(a, b)| a != b).count() == 1
}
