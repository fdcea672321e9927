// expect: pass
//! Renames a whole network at each merge, of which there are fewer than n.

pub fn count_networks(cabled: &[Vec<bool>]) -> usize {
    let mut label: Vec<usize> = (0..cabled.len()).collect();
    for (a, row) in cabled.iter().enumerate() {
        for b in (0..a).filter(|&b| row[b]) {
            let (kept, gone) = (label[a], label[b]);
            if kept != gone {
                label.iter_mut().filter(|label| **label == gone).for_each(|label| *label = kept);
            }
        }
    }
    (0..cabled.len()).filter(|&node| label[node] == node).count()
}
