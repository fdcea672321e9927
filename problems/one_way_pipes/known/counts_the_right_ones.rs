// expect: wrong edges-reversed
//! Counts the pipes that run towards the drain.

pub fn valves_to_turn(tanks: usize, pipes: &[(usize, usize)], drain: usize) -> usize {
    let mut joined = vec![Vec::new(); tanks];
    for &(from, to) in pipes {
        joined[from].push((to, true));
        joined[to].push((from, false));
    }
    let mut turned = 0;
    let mut stack = vec![(drain, drain)];
    while let Some((tank, came_from)) = stack.pop() {
        for &(next, runs_outwards) in &joined[tank] {
            if next != came_from {
                turned += usize::from(!runs_outwards);
                stack.push((next, tank));
            }
        }
    }
    turned
}
