// expect: panic counter-too-narrow
//! Counts the networks in a byte.

pub fn count_networks(cabled: &[Vec<bool>]) -> usize {
    let mut seen = vec![false; cabled.len()];
    let mut networks = 0u8;
    for first in 0..cabled.len() {
        if !seen[first] {
            networks += 1;
            visit(cabled, first, &mut seen);
        }
    }
    networks.into()
}

fn visit(cabled: &[Vec<bool>], node: usize, seen: &mut [bool]) {
    seen[node] = true;
    for next in 0..cabled.len() {
        if cabled[node][next] && !seen[next] {
            visit(cabled, next, seen);
        }
    }
}
