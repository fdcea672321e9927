// expect: pass above-target
//! Recurses once for each level, and splits the next one off the list.

pub struct Solution;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        climb(vec![begin_word], &end_word, word_list, 1)
    }
}

fn climb(level: Vec<String>, end: &str, rest: Vec<String>, length: i32) -> i32 {
    if level.is_empty() {
        return 0;
    } else if level.iter().any(|word| word == end) {
        return length;
    }
    let (next, rest) = rest.into_iter().partition(|to| level.iter().any(|from| is_step(from, to)));
    climb(next, end, rest, length + 1)
}

fn is_step(from: &str, to: &str) -> bool {
    from.bytes().zip(to.bytes()).filter(|(a, b)| a != b).count() == 1
}
