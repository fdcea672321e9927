// expect: pass above-target
//! Goes depth first, and again from any node whose time improves.

pub struct Solution;

impl Solution {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let mut out = vec![vec![]; n as usize + 1];
        for t in &times {
            out[t[0] as usize].push((t[1] as usize, t[2]));
        }
        let mut best = vec![i32::MAX; n as usize + 1];
        walk(&out, &mut best, k as usize, 0);
        match best[1..].iter().max() {
            Some(&last) if last < i32::MAX => last,
            _ => -1,
        }
    }
}

fn walk(out: &[Vec<(usize, i32)>], best: &mut [i32], node: usize, time: i32) {
    if time < best[node] {
        best[node] = time;
        for &(to, w) in &out[node] {
            walk(out, best, to, time + w);
        }
    }
}
