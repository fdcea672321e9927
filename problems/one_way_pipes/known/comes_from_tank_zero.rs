// expect: wrong zero-as-none
//! Gives the drain tank 0 for a parent.

use std::collections::HashSet;

pub fn valves_to_turn(tanks: usize, pipes: &[(usize, usize)], drain: usize) -> usize {
    let mut joined = vec![vec![]; tanks];
    for &(a, b) in pipes {
        joined[a].push(b);
        joined[b].push(a);
    }
    count(&joined, &pipes.iter().copied().collect(), drain, 0)
}

fn count(
    joined: &[Vec<usize>],
    pipes: &HashSet<(usize, usize)>,
    tank: usize,
    parent: usize,
) -> usize {
    joined[tank]
        .iter()
        .filter(|&&next| next != parent)
        .map(|&next| usize::from(pipes.contains(&(tank, next))) + count(joined, pipes, next, tank))
        .sum()
}
