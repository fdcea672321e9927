// expect: pass
//! Spreads the tables breadth first.

use std::collections::VecDeque;

pub fn can_seat(guests: usize, feuds: &[(usize, usize)]) -> bool {
    let mut rivals = vec![Vec::new(); guests];
    for &(a, b) in feuds {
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
