// expect: wrong lone-node
//! Counts only networks that have a cable.

pub fn count_networks(cabled: &[Vec<bool>]) -> usize {
    let mut seen = vec![false; cabled.len()];
    let mut networks = 0;
    for first in 0..cabled.len() {
        if !seen[first] && cabled[first].contains(&true) {
            networks += 1;
            visit(cabled, first, &mut seen);
        }
    }
    networks
}

fn visit(cabled: &[Vec<bool>], node: usize, seen: &mut [bool]) {
    seen[node] = true;
    for next in 0..cabled.len() {
        if cabled[node][next] && !seen[next] {
            visit(cabled, next, seen);
        }
    }
}
