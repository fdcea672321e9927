// expect: slow linear-scan
//! Searches the list of arrows at every roll.

use std::collections::HashSet;

pub fn luckiest_game(squares: usize, arrows: &[(usize, usize)]) -> Option<usize> {
    let mut seen = HashSet::from([1]);
    let mut level = vec![1];
    let mut turns = 0;
    while !level.is_empty() {
        if level.contains(&squares) {
            return Some(turns);
        }
        let landings = level.iter().flat_map(|&square| square + 1..=squares.min(square + 6));
        let rests = landings.map(|landing| {
            arrows.iter().find(|arrow| arrow.0 == landing).map_or(landing, |arrow| arrow.1)
        });
        level = rests.filter(|&rest| seen.insert(rest)).collect();
        turns += 1;
    }
    None
}
