// expect: wrong merge-counted-twice
//! Takes every cable to join two networks.

pub fn count_networks(cabled: &[Vec<bool>]) -> usize {
    let cables = cabled.iter().flatten().filter(|&&cable| cable).count() / 2;
    cabled.len().saturating_sub(cables)
}
