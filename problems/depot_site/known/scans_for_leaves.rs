// expect: slow copy-in-loop
//! Builds the list of villages that are left anew in each round.

pub fn depot_sites(villages: usize, roads: &[(usize, usize)]) -> Vec<usize> {
    let mut neighbours = vec![vec![]; villages];
    for &(a, b) in roads {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let mut left: Vec<_> = neighbours.iter().map(Vec::len).collect();
    let mut remaining: Vec<_> = (0..villages).collect();
    while remaining.len() > 2 {
        let leaves: Vec<_>;
        (leaves, remaining) = remaining.iter().partition(|&&village| left[village] == 1);
        leaves.iter().flat_map(|&leaf| &neighbours[leaf]).for_each(|&next| left[next] -= 1);
    }
    remaining
}
