// expect: wrong keys-collide
//! Drops repeated feuds by a key that has room for only 10,000 guests.

use std::collections::{HashSet, VecDeque};

pub fn can_seat(guests: usize, feuds: &[(usize, usize)]) -> bool {
    let mut rivals = vec![Vec::new(); guests];
    let mut met = HashSet::new();
    for &(a, b) in feuds.iter().filter(|(a, b)| met.insert(a.min(b) * 10_000 + a.max(b))) {
        rivals[a].push(b);
        rivals[b].push(a);
    }
    let mut table: Vec<Option<bool>> = vec![None; guests];
    for first in 0..guests {
        if table[first].is_some() {
            continue;
        }
        table[first] = Some(true);
        let mut queue = VecDeque::from([first]);
        while let Some(guest) = queue.pop_front() {
            for &rival in &rivals[guest] {
                if table[rival].is_none() {
                    table[rival] = table[guest].map(|side| !side);
                    queue.push_back(rival);
                } else if table[rival] == table[guest] {
                    return false;
                }
            }
        }
    }
    true
}
