// expect: pass above-target
//! Builds the whole graph first, and collects the letters anew for every pair.

pub struct Solution;

use std::collections::VecDeque;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut words = word_list;
        words.push(begin_word);
        let lists: Vec<Vec<usize>> = words
            .iter()
            .map(|from| (0..words.len()).filter(|&to| is_step(from, &words[to])).collect())
            .collect();
        let mut lengths = vec![0; words.len()];
        lengths[words.len() - 1] = 1;
        let mut queue = VecDeque::from([words.len() - 1]);
        while let Some(word) = queue.pop_front() {
            for &next in &lists[word] {
                if lengths[next] == 0 {
                    lengths[next] = lengths[word] + 1;
                    queue.push_back(next);
                }
            }
        }
        words.iter().position(|word| *word == end_word).map_or(0, |end| lengths[end])
    }
}

fn is_step(from: &str, to: &str) -> bool {
    let letters: Vec<char> = from.chars().collect();
    to.chars().enumerate().filter(|&(at, letter)| letters[at] != letter).count() == 1
}
