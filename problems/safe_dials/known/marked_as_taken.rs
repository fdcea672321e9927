// expect: pass
//! Marks a setting as it leaves the queue, and skips its copies.

use std::collections::{HashSet, VecDeque};

pub fn fewest_clicks(marks: u8, start: &str, code: &str, alarms: &[String]) -> Option<usize> {
    let mut seen: HashSet<Vec<u8>> = alarms.iter().map(|alarm| alarm.as_bytes().to_vec()).collect();
    let mut queue = VecDeque::from([(start.as_bytes().to_vec(), 0)]);
    while let Some((setting, clicks)) = queue.pop_front() {
        if !seen.insert(setting.clone()) {
            continue;
        }
        if setting == code.as_bytes() {
            return Some(clicks);
        }
        for dial in 0..setting.len() {
            for turn in [1, marks - 1] {
                let mut next = setting.clone();
                next[dial] = b'0' + (next[dial] - b'0' + turn) % marks;
                queue.push_back((next, clicks + 1));
            }
        }
    }
    None
}
