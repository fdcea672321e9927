// expect: wrong keys-collide
//! Packs a pipe into one number, with room for only 50,000 tanks.

use std::collections::HashSet;

pub fn valves_to_turn(tanks: usize, pipes: &[(usize, usize)], drain: usize) -> usize {
    let mut joined = vec![vec![]; tanks];
    for &(a, b) in pipes {
        joined[a].push(b);
        joined[b].push(a);
    }
    count(&joined, &pipes.iter().map(|&(a, b)| a * 50_000 + b).collect(), drain, drain)
}

fn count(joined: &[Vec<usize>], pipes: &HashSet<usize>, tank: usize, parent: usize) -> usize {
    joined[tank]
        .iter()
        .filter(|&&next| next != parent)
        .map(|&next| {
            usize::from(pipes.contains(&(tank * 50_000 + next))) + count(joined, pipes, next, tank)
        })
        .sum()
}
