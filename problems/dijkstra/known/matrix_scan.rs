// expect: pass
//! Keeps the links in a matrix of fixed size, and scans for the nearest node.

pub struct Solution;

impl Solution {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let (n, never) = (n as usize, 1 << 29);
        let mut matrix = vec![[never; 101]; 101];
        for t in &times {
            matrix[t[0] as usize][t[1] as usize] = t[2];
        }
        let (mut best, mut done) = ([never; 101], [false; 101]);
        best[k as usize] = 0;
        while let Some(node) = (1..=n).filter(|&node| !done[node]).min_by_key(|&node| best[node]) {
            done[node] = true;
            for to in 1..=n {
                best[to] = best[to].min(best[node] + matrix[node][to]);
            }
        }
        let last = *best[1..=n].iter().max().unwrap();
        if last == never { -1 } else { last }
    }
}
