// expect: wrong furthest-first
//! Always takes the roll that ends furthest on.

pub fn luckiest_game(squares: usize, arrows: &[(usize, usize)]) -> Option<usize> {
    let mut carried_to: Vec<usize> = (0..=squares).collect();
    for &(from, to) in arrows {
        carried_to[from] = to;
    }
    let mut square = 1;
    for turns in 0..squares {
        if square == squares {
            return Some(turns);
        }
        square = *carried_to[square + 1..=squares.min(square + 6)].iter().max()?;
    }
    None
}
