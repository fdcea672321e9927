// expect: pass
//! Makes each neighbour as a new string, and takes a level at a time.

pub struct Solution;

use std::collections::BTreeSet;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut unseen = BTreeSet::from_iter(word_list);
        let (mut level, mut length) = (vec![begin_word], 1);
        while !level.is_empty() {
            if level.contains(&end_word) {
                return length;
            }
            let mut next = Vec::new();
            for word in &level {
                for at in 0..word.len() {
                    for letter in 'a'..='z' {
                        next.extend(unseen.take(&format!(
                            "{}{letter}{}",
                            &word[..at],
                            &word[at + 1..]
                        )));
                    }
                }
            }
            (level, length) = (next, length + 1);
        }
        0
    }
}
