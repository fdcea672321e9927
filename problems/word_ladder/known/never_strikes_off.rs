// expect: timeout never-marked
//! Leaves each word in the set.

pub struct Solution;

use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        if !word_list.contains(&end_word) {
            return 0;
        }
        let mut unseen: HashSet<Vec<u8>> = word_list.into_iter().map(String::into_bytes).collect();
        unseen.remove(begin_word.as_bytes());
        let mut queue = VecDeque::from([(begin_word.into_bytes(), 1)]);
        while let Some((mut word, length)) = queue.pop_front() {
            if word == end_word.as_bytes() {
                return length;
            }
            for position in 0..word.len() {
                let original = word[position];
                for letter in b'a'..=b'z' {
                    word[position] = letter;
                    if letter != original && unseen.contains(&word) {
                        queue.push_back((word.clone(), length + 1));
                    }
                }
                word[position] = original;
            }
        }
        0
    }
}
