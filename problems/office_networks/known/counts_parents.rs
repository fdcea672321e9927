// expect: wrong find-stops-short
//! Counts the different parents, which need not be roots.

pub fn count_networks(cabled: &[Vec<bool>]) -> usize {
    let mut parent: Vec<usize> = (0..cabled.len()).collect();
    for (a, row) in cabled.iter().enumerate() {
        for b in (0..a).filter(|&b| row[b]) {
            let (root_a, root_b) = (find(&mut parent, a), find(&mut parent, b));
            parent[root_b] = root_a;
        }
    }
    parent.sort_unstable();
    parent.dedup();
    parent.len()
}

fn find(parent: &mut [usize], node: usize) -> usize {
    if parent[node] != node {
        parent[node] = find(parent, parent[node]);
    }
    parent[node]
}
