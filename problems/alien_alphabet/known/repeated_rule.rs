// expect: wrong repeated-rule-counted
//! Stores a rule once and counts it each time.

pub struct Solution;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

impl Solution {
    pub fn alien_order(words: Vec<String>) -> String {
        let mut in_degree: BTreeMap<char, usize> = words.concat().chars().map(|c| (c, 0)).collect();
        let mut graph: BTreeMap<char, BTreeSet<char>> = BTreeMap::new();

        for pair in words.windows(2) {
            let (first, second) = (&pair[0], &pair[1]);
            if first.len() > second.len() && first.starts_with(second.as_str()) {
                return "".to_string();
            }
            if let Some((a, b)) = first.chars().zip(second.chars()).find(|(a, b)| a != b) {
                graph.entry(a).or_default().insert(b);
                *in_degree.get_mut(&b).unwrap() += 1;
            }
        }

        let mut queue: VecDeque<char> =
            in_degree.iter().filter(|(_, d)| **d == 0).map(|(c, _)| *c).collect();
        let mut result = String::new();
        while let Some(letter) = queue.pop_front() {
            result.push(letter);
            for follower in graph.remove(&letter).unwrap_or_default() {
                let degree = in_degree.get_mut(&follower).unwrap();
                *degree -= 1;
                if *degree == 0 {
                    queue.push_back(follower);
                }
            }
        }

        if result.len() == in_degree.len() { result } else { "".to_string() }
    }
}
