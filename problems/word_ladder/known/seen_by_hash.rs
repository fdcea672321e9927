// expect: wrong keys-collide
//! Remembers the words that it has seen by a 32-bit hash.

pub struct Solution;

use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let words: HashSet<Vec<u8>> = word_list.into_iter().map(String::into_bytes).collect();
        let hash = |word: &[u8]| {
            word.iter()
                .fold(0u32, |hash, &letter| hash.wrapping_mul(31).wrapping_add(letter.into()))
        };
        let mut seen = HashSet::from([hash(begin_word.as_bytes())]);
        let mut queue = VecDeque::from([(begin_word.into_bytes(), 1)]);
        while let Some((mut word, length)) = queue.pop_front() {
            if word == end_word.as_bytes() {
                return length;
            }
            for position in 0..word.len() {
                let original = word[position];
                for letter in b'a'..=b'z' {
                    word[position] = letter;
                    if words.contains(&word) && seen.insert(hash(&word)) {
                        queue.push_back((word.clone(), length + 1));
                    }
                }
                word[position] = original;
            }
        }
        0
    }
}
