// expect: panic marker-as-index
//! Indexes with the marker for an end word that is not listed.

use std::collections::VecDeque;

pub struct Solution;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, mut words: Vec<String>) -> i32 {
        let goal = words.iter().position(|word| *word == end_word).unwrap_or(usize::MAX);
        words.push(begin_word);
        let mut length = vec![0; words.len()];
        let mut queue = VecDeque::from([words.len() - 1]);
        length[queue[0]] = 1;
        while let Some(at) = queue.pop_front() {
            for next in 0..words.len() {
                let changes = words[at].bytes().zip(words[next].bytes()).filter(|(a, b)| a != b);
                if length[next] == 0 && changes.count() == 1 {
                    length[next] = length[at] + 1;
                    queue.push_back(next);
                }
            }
        }
        length[goal]
    }
}
