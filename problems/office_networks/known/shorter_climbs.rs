// expect: pass above-target
//! Never shortens the way to a root, but hangs each new computer under an old one.

pub fn count_networks(cabled: &[Vec<bool>]) -> usize {
    let mut parent: Vec<usize> = (0..cabled.len()).collect();
    let mut networks = cabled.len();
    for (a, row) in cabled.iter().enumerate() {
        for b in (0..a).filter(|&b| row[b]) {
            let (root_a, root_b) = (find(&parent, a), find(&parent, b));
            if root_a != root_b {
                parent[root_a] = root_b;
                networks -= 1;
            }
        }
    }
    networks
}

fn find(parent: &[usize], mut node: usize) -> usize {
    while parent[node] != node {
        node = parent[node];
    }
    node
}
