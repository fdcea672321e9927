// expect: pass above-target
//! Forgets `Reverse`, but closes no node, so it is only wasteful.

use std::collections::BinaryHeap;

pub struct Solution;

impl Solution {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let mut out = vec![vec![]; n as usize + 1];
        for t in &times {
            out[t[0] as usize].push((t[1] as usize, t[2]));
        }
        let mut best = vec![i32::MAX; n as usize + 1];
        best[k as usize] = 0;
        let mut heap = BinaryHeap::from([(0, k as usize)]);
        while let Some((time, node)) = heap.pop() {
            for &(to, w) in &out[node] {
                if time + w < best[to] {
                    best[to] = time + w;
                    heap.push((time + w, to));
                }
            }
        }
        match best[1..].iter().max() {
            Some(&last) if last < i32::MAX => last,
            _ => -1,
        }
    }
}
