// expect: wrong edges-taken-as-one-way
//! Searches only towards higher numbers.

pub fn count_networks(cabled: &[Vec<bool>]) -> usize {
    let mut seen = vec![false; cabled.len()];
    let mut networks = 0;
    for first in 0..cabled.len() {
        if !seen[first] {
            networks += 1;
            visit(cabled, first, &mut seen);
        }
    }
    networks
}

fn visit(cabled: &[Vec<bool>], node: usize, seen: &mut [bool]) {
    seen[node] = true;
    for next in node + 1..cabled.len() {
        if cabled[node][next] && !seen[next] {
            visit(cabled, next, seen);
        }
    }
}
