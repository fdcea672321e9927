// expect: pass above-target
//! Sweeps every link n - 1 times.

pub struct Solution;

impl Solution {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let mut best = vec![i32::MAX; n as usize + 1];
        best[k as usize] = 0;
        for _ in 1..n {
            for t in &times {
                let via = best[t[0] as usize].saturating_add(t[2]);
                best[t[1] as usize] = best[t[1] as usize].min(via);
            }
        }
        match best[1..].iter().max() {
            Some(&last) if last < i32::MAX => last,
            _ => -1,
        }
    }
}
