// expect: wrong target-assumed-reached
//! Returns the last length when the words run out.

pub struct Solution;

use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut unseen: HashSet<Vec<u8>> = word_list.into_iter().map(String::into_bytes).collect();
        unseen.remove(begin_word.as_bytes());
        let mut queue = VecDeque::from([(begin_word.into_bytes(), 1)]);
        let mut last = 0;
        while let Some((mut word, length)) = queue.pop_front() {
            last = length;
            if word == end_word.as_bytes() {
                return length;
            }
            for position in 0..word.len() {
                let original = word[position];
                for letter in b'a'..=b'z' {
                    word[position] = letter;
                    if let Some(next) = unseen.take(&word) {
                        queue.push_back((next, length + 1));
                    }
                }
                word[position] = original;
            }
        }
        last
    }
}
