// expect: slow
//! Works out for every pair whether a message gets through.

pub fn count_networks(cabled: &[Vec<bool>]) -> usize {
    let mut reaches = cabled.to_vec();
    for via in 0..cabled.len() {
        let onward = reaches[via].clone();
        for row in reaches.iter_mut().filter(|row| row[via]) {
            for to in (0..onward.len()).filter(|&to| onward[to]) {
                row[to] = true;
            }
        }
    }
    (0..cabled.len()).filter(|&node| !reaches[node][..node].contains(&true)).count()
}
