// expect: wrong numbers-taken-for-distance
//! Takes the higher number to be farther out.

pub fn valves_to_turn(_tanks: usize, pipes: &[(usize, usize)], _drain: usize) -> usize {
    pipes.iter().filter(|pipe| pipe.0 < pipe.1).count()
}
