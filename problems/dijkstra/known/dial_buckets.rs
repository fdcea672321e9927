// expect: pass
//! Keeps a bucket of nodes for each time, in the place of a heap.

pub struct Solution;

impl Solution {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let n = n as usize;
        let mut out = vec![vec![]; n + 1];
        times.iter().for_each(|t| out[t[0] as usize].push((t[1] as usize, t[2] as usize)));
        let mut at: Vec<Vec<usize>> = vec![vec![]; 100 * n + 101];
        at[0].push(k as usize);
        let mut heard = 0u128;
        for clock in 0..at.len() {
            while let Some(u) = at[clock].pop() {
                if heard >> u & 1 == 1 {
                    continue;
                }
                heard |= 1 << u;
                if heard.count_ones() as usize == n {
                    return clock as i32;
                }
                for &(v, w) in &out[u] {
                    at[clock + w].push(v);
                }
            }
        }
        -1
    }
}
