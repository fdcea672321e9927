// expect: wrong stack-for-queue
//! Takes the newest waiting setting.

use std::collections::{HashSet, VecDeque};

pub fn fewest_clicks(marks: u8, start: &str, code: &str, alarms: &[String]) -> Option<usize> {
    let mut seen: HashSet<Vec<u8>> = alarms.iter().map(|alarm| alarm.as_bytes().to_vec()).collect();
    let mut queue = VecDeque::new();
    if seen.insert(start.as_bytes().to_vec()) {
        queue.push_back((start.as_bytes().to_vec(), 0));
    }
    while let Some((setting, clicks)) = queue.pop_back() {
        if setting == code.as_bytes() {
            return Some(clicks);
        }
        for dial in 0..setting.len() {
            for turn in [1, marks - 1] {
                let mut next = setting.clone();
                next[dial] = b'0' + (next[dial] - b'0' + turn) % marks;
                if seen.insert(next.clone()) {
                    queue.push_back((next, clicks + 1));
                }
            }
        }
    }
    None
}
