// expect: slow repeated-sweeps
//! Goes down the list until every tank drains.

pub fn valves_to_turn(tanks: usize, pipes: &[(usize, usize)], drain: usize) -> usize {
    let mut drains = vec![false; tanks];
    drains[drain] = true;
    let mut turned = 0;
    while drains.contains(&false) {
        for &(a, b) in pipes {
            if drains[a] != drains[b] {
                turned += usize::from(drains[a]);
                (drains[a], drains[b]) = (true, true);
            }
        }
    }
    turned
}
