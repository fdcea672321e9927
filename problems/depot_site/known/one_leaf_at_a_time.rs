// expect: wrong levels-run-together
//! Removes single leaves until two villages are left.

use std::collections::VecDeque;

pub fn depot_sites(villages: usize, roads: &[(usize, usize)]) -> Vec<usize> {
    let mut neighbours = vec![vec![]; villages];
    for &(a, b) in roads {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let mut left: Vec<_> = neighbours.iter().map(Vec::len).collect();
    let mut leaves: VecDeque<_> = (0..villages).filter(|&village| left[village] <= 1).collect();
    for _ in 2..villages {
        for &next in &neighbours[leaves.pop_front().unwrap()] {
            left[next] -= 1;
            if left[next] == 1 {
                leaves.push_back(next);
            }
        }
    }
    leaves.into()
}
