type Pair = (usize, usize);

pub fn call((tanks, pipes, drain): (usize, Vec<Pair>, usize)) -> usize {
    let valves_to_turn: fn(usize, &[Pair], usize) -> usize = super::valves_to_turn;
    valves_to_turn(tanks, &pipes, drain)
}
