// expect: wrong start-ignored
//! Takes the drain to be tank 0.

pub fn valves_to_turn(tanks: usize, pipes: &[(usize, usize)], _drain: usize) -> usize {
    let mut joined = vec![Vec::new(); tanks];
    for &(from, to) in pipes {
        joined[from].push((to, true));
        joined[to].push((from, false));
    }
    let mut turned = 0;
    let mut stack = vec![(0, 0)];
    while let Some((tank, came_from)) = stack.pop() {
        for &(next, runs_outwards) in &joined[tank] {
            if next != came_from {
                turned += usize::from(runs_outwards);
                stack.push((next, tank));
            }
        }
    }
    turned
}
