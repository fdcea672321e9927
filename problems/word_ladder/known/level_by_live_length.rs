// expect: wrong levels-run-together
//! Reads the queue's length afresh at each turn of a level.

use std::collections::{HashSet, VecDeque};

pub struct Solution;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut left: HashSet<Vec<u8>> = word_list.into_iter().map(String::into_bytes).collect();
        let mut line = VecDeque::from([begin_word.into_bytes()]);
        let mut rungs = 1;
        while !line.is_empty() {
            let mut taken = 0;
            while taken < line.len() {
                taken += 1;
                let word = line.pop_front().unwrap();
                if word == end_word.as_bytes() {
                    return rungs;
                }
                for at in 0..word.len() {
                    for letter in b'a'..=b'z' {
                        let mut next = word.clone();
                        next[at] = letter;
                        if left.remove(&next) {
                            line.push_back(next);
                        }
                    }
                }
            }
            rungs += 1;
        }
        0
    }
}
