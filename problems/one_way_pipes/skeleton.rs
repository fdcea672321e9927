/// Returns the fewest valves to turn round so that every tank can empty into the tank `drain`.
///
/// Each `(a, b)` in `pipes` lets liquid run only from tank `a` to tank `b`.
pub fn valves_to_turn(tanks: usize, pipes: &[(usize, usize)], drain: usize) -> usize {
    todo!("empty {tanks} tanks into tank {drain} through {pipes:?}")
}
