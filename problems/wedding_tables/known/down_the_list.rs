// expect: wrong coloured-out-of-order
//! Goes down the list, and guesses where neither guest has a table.

pub fn can_seat(guests: usize, feuds: &[(usize, usize)]) -> bool {
    let mut table = vec![0; guests];
    for &(a, b) in feuds {
        match (table[a], table[b]) {
            (0, 0) => (table[a], table[b]) = (1, -1),
            (0, side) => table[a] = -side,
            (side, 0) => table[b] = -side,
            (one, other) if one == other => return false,
            _ => {}
        }
    }
    true
}
