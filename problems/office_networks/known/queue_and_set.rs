// expect: pass
//! Searches breadth first, and skips repeats as they leave the queue.

pub fn count_networks(cabled: &[Vec<bool>]) -> usize {
    let mut seen = std::collections::HashSet::new();
    let mut networks = 0;
    for first in 0..cabled.len() {
        networks += usize::from(!seen.contains(&first));
        let mut queue = std::collections::VecDeque::from([first]);
        while let Some(node) = queue.pop_front() {
            if seen.insert(node) {
                queue.extend((0..cabled.len()).filter(|&next| cabled[node][next]));
            }
        }
    }
    networks
}
