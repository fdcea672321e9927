// expect: wrong edges-reversed
//! Reverses an order that was right.

pub struct Solution;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Unused,
    New,
    Open,
    Finished,
}

impl Solution {
    pub fn alien_order(words: Vec<String>) -> String {
        let mut states = [State::Unused; 26];
        for letter in words.concat().bytes() {
            states[usize::from(letter - b'a')] = State::New;
        }
        let mut before = [[false; 26]; 26];
        for index in 1..words.len() {
            let (first, second) = (&words[index - 1], &words[index]);
            if first.len() > second.len() && first.starts_with(second.as_str()) {
                return String::new();
            }
            for (a, b) in first.bytes().zip(second.bytes()) {
                if a != b {
                    before[usize::from(b - b'a')][usize::from(a - b'a')] = true;
                    break;
                }
            }
        }
        let mut order = String::new();
        for letter in 0..26 {
            if states[letter] == State::New && !visit(letter, &before, &mut states, &mut order) {
                return String::new();
            }
        }
        order.chars().rev().collect()
    }
}

fn visit(
    letter: usize,
    before: &[[bool; 26]; 26],
    states: &mut [State; 26],
    order: &mut String,
) -> bool {
    if states[letter] != State::New {
        return states[letter] == State::Finished;
    }
    states[letter] = State::Open;
    if !(0..26).all(|other| !before[letter][other] || visit(other, before, states, order)) {
        return false;
    }
    states[letter] = State::Finished;
    order.push((b'a' + letter as u8) as char);
    true
}
