// expect: pass
//! Measures each tank's distance from the drain, and then looks at each pipe.

use std::collections::VecDeque;

pub fn valves_to_turn(tanks: usize, pipes: &[(usize, usize)], drain: usize) -> usize {
    let mut joined = vec![vec![]; tanks];
    for &(a, b) in pipes {
        joined[a].push(b);
        joined[b].push(a);
    }
    let mut depth = vec![usize::MAX; tanks];
    depth[drain] = 0;
    let mut queue = VecDeque::from([drain]);
    while let Some(tank) = queue.pop_front() {
        for &next in &joined[tank] {
            if depth[next] == usize::MAX {
                depth[next] = depth[tank] + 1;
                queue.push_back(next);
            }
        }
    }
    pipes.iter().filter(|&&(a, b)| depth[a] < depth[b]).count()
}
