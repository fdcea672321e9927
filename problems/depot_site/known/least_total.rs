// expect: wrong total-distance-minimised
//! Adds up the distances from every village.

pub fn depot_sites(villages: usize, roads: &[(usize, usize)]) -> Vec<usize> {
    let mut neighbours = vec![vec![]; villages];
    for &(a, b) in roads {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let cost: Vec<usize> =
        (0..villages).map(|village| distances(&neighbours, village).into_iter().sum()).collect();
    let least = *cost.iter().min().unwrap();
    (0..villages).filter(|&village| cost[village] == least).collect()
}

fn distances(neighbours: &[Vec<usize>], start: usize) -> Vec<usize> {
    let mut distance = vec![usize::MAX; neighbours.len()];
    distance[start] = 0;
    let mut stack = vec![start];
    while let Some(village) = stack.pop() {
        for &next in &neighbours[village] {
            if distance[next] == usize::MAX {
                distance[next] = distance[village] + 1;
                stack.push(next);
            }
        }
    }
    distance
}
