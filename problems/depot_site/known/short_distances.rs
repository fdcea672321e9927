// expect: wrong counter-too-narrow
//! Compares distances in 16 bits.

pub fn depot_sites(villages: usize, roads: &[(usize, usize)]) -> Vec<usize> {
    let mut neighbours = vec![vec![]; villages];
    for &(a, b) in roads {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let farthest =
        |distance: &[usize]| (0..villages).max_by_key(|&village| distance[village]).unwrap();
    let from_one = distances(&neighbours, farthest(&distances(&neighbours, 0)));
    let from_other = distances(&neighbours, farthest(&from_one));
    let cost: Vec<_> =
        from_one.iter().zip(&from_other).map(|(a, b)| (*a as u16).max(*b as u16)).collect();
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
