// expect: wrong busiest-village-chosen
//! Takes the villages with the most roads.

pub fn depot_sites(villages: usize, roads: &[(usize, usize)]) -> Vec<usize> {
    let mut neighbours = vec![vec![]; villages];
    for &(a, b) in roads {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let cost: Vec<_> = neighbours.iter().map(|list| villages - list.len()).collect();
    let least = *cost.iter().min().unwrap();
    (0..villages).filter(|&village| cost[village] == least).collect()
}
