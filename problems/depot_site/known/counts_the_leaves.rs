// expect: wrong peeled-too-little
//! Stops at two leaves, and not at two villages.

use std::collections::BTreeSet;

pub fn depot_sites(villages: usize, roads: &[(usize, usize)]) -> Vec<usize> {
    let mut neighbours = vec![BTreeSet::new(); villages];
    for &(a, b) in roads {
        neighbours[a].insert(b);
        neighbours[b].insert(a);
    }
    let mut leaves: Vec<_> =
        (0..villages).filter(|&village| neighbours[village].len() < 2).collect();
    while leaves.len() > 2 {
        let mut next = vec![];
        for &leaf in &leaves {
            if let Some(other) = neighbours[leaf].pop_first() {
                neighbours[other].remove(&leaf);
                if neighbours[other].len() == 1 {
                    next.push(other);
                }
            }
        }
        if next.is_empty() {
            return leaves;
        }
        leaves = next;
    }
    leaves
}
