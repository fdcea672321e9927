// expect: pass
//! Works out all the squares of one turn together, with hash tables.

use std::collections::{HashMap, HashSet};

pub fn luckiest_game(squares: usize, arrows: &[(usize, usize)]) -> Option<usize> {
    let arrows: HashMap<_, _> = arrows.iter().copied().collect();
    let mut seen = HashSet::from([1]);
    let mut level = vec![1];
    let mut turns = 0;
    while !level.is_empty() {
        if level.contains(&squares) {
            return Some(turns);
        }
        let landings = level.iter().flat_map(|&square| square + 1..=squares.min(square + 6));
        let rests = landings.map(|landing| *arrows.get(&landing).unwrap_or(&landing));
        level = rests.filter(|&rest| seen.insert(rest)).collect();
        turns += 1;
    }
    None
}
