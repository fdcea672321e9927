pub fn count_networks(cabled: &[Vec<bool>]) -> usize {
    let mut parent: Vec<usize> = (0..cabled.len()).collect();
    let mut networks = cabled.len();
    for (a, row) in cabled.iter().enumerate() {
        for b in (0..a).filter(|&b| row[b]) {
            let (root_a, root_b) = (find(&mut parent, a), find(&mut parent, b));
            if root_a != root_b {
                // Link the roots: linking `a` itself would leave the rest of its network behind.
                parent[root_a] = root_b;
                networks -= 1;
            }
        }
    }
    networks
}

fn find(parent: &mut [usize], mut node: usize) -> usize {
    while parent[node] != node {
        parent[node] = parent[parent[node]];
        node = parent[node];
    }
    node
}
