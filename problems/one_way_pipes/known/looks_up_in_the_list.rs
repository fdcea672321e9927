// expect: slow linear-scan
//! Looks each pipe's direction up in the list.

pub fn valves_to_turn(tanks: usize, pipes: &[(usize, usize)], drain: usize) -> usize {
    let mut joined = vec![vec![]; tanks];
    for &(a, b) in pipes {
        joined[a].push(b);
        joined[b].push(a);
    }
    count(&joined, pipes, drain, drain)
}

fn count(joined: &[Vec<usize>], pipes: &[(usize, usize)], tank: usize, parent: usize) -> usize {
    joined[tank]
        .iter()
        .filter(|&&next| next != parent)
        .map(|&next| usize::from(pipes.contains(&(tank, next))) + count(joined, pipes, next, tank))
        .sum()
}
