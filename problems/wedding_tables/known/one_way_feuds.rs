// expect: wrong edges-taken-as-one-way
//! Enters each feud at its first guest only.

pub fn can_seat(guests: usize, feuds: &[(usize, usize)]) -> bool {
    let mut rivals = vec![Vec::new(); guests];
    for &(a, b) in feuds {
        rivals[a].push(b);
    }
    let mut table: Vec<Option<bool>> = vec![None; guests];
    for first in 0..guests {
        if table[first].is_some() {
            continue;
        }
        table[first] = Some(true);
        let mut stack = vec![first];
        while let Some(guest) = stack.pop() {
            for &rival in &rivals[guest] {
                if table[rival].is_none() {
                    table[rival] = table[guest].map(|side| !side);
                    stack.push(rival);
                } else if table[rival] == table[guest] {
                    return false;
                }
            }
        }
    }
    true
}
