// expect: wrong only-nearest-pipes
//! Counts the pipes that leave the drain.

pub fn valves_to_turn(_tanks: usize, pipes: &[(usize, usize)], drain: usize) -> usize {
    pipes.iter().filter(|pipe| pipe.0 == drain).count()
}
