// expect: wrong peeled-too-far
//! Goes on until one village is left, or none.

pub fn depot_sites(villages: usize, roads: &[(usize, usize)]) -> Vec<usize> {
    let mut neighbours = vec![Vec::new(); villages];
    for &(a, b) in roads {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let mut roads_left: Vec<_> = neighbours.iter().map(Vec::len).collect();
    let mut leaves: Vec<_> = (0..villages).filter(|&village| roads_left[village] <= 1).collect();
    let mut remaining = villages;
    while remaining > 1 {
        remaining -= leaves.len();
        let mut next_leaves = Vec::new();
        for leaf in leaves {
            for &next in &neighbours[leaf] {
                roads_left[next] -= 1;
                if roads_left[next] == 1 {
                    next_leaves.push(next);
                }
            }
        }
        leaves = next_leaves;
    }
    leaves
}
