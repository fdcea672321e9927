// expect: pass
//! Finds a longest route by two recursions, and takes its middle.

pub fn depot_sites(villages: usize, roads: &[(usize, usize)]) -> Vec<usize> {
    let mut neighbours = vec![vec![]; villages];
    for &(a, b) in roads {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let end = deepest(&neighbours, 0, 0)[0];
    let route = deepest(&neighbours, end, end);
    route[(route.len() - 1) / 2..=route.len() / 2].to_vec()
}

fn deepest(neighbours: &[Vec<usize>], village: usize, parent: usize) -> Vec<usize> {
    let below = neighbours[village].iter().filter(|&&next| next != parent);
    let mut route = below
        .map(|&next| deepest(neighbours, next, village))
        .max_by_key(Vec::len)
        .unwrap_or_default();
    route.push(village);
    route
}
