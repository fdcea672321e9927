// expect: wrong never-advances
//! Marks a computer's neighbours, and goes no further.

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
    for next in 0..cabled.len() {
        if cabled[node][next] && !seen[next] {
            seen[next] = true;
        }
    }
}
