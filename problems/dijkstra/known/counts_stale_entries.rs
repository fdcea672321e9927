// expect: wrong stale-entry-counted
//! Decides that all were reached by counting what leaves the heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub struct Solution;

impl Solution {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let (n, k) = (n as usize, k as usize - 1);
        let mut out = vec![vec![]; n];
        for t in &times {
            out[t[0] as usize - 1].push((t[1] as usize - 1, t[2]));
        }

        let mut best = vec![i32::MAX; n];
        best[k] = 0;
        let mut heap = BinaryHeap::from([Reverse((0, k))]);
        let mut pops = 0;
        while let Some(Reverse((d, u))) = heap.pop() {
            pops += 1;
            if d > best[u] {
                continue;
            }
            for &(v, w) in &out[u] {
                if d + w < best[v] {
                    best[v] = d + w;
                    heap.push(Reverse((d + w, v)));
                }
            }
        }
        if pops < n { -1 } else { best.into_iter().max().unwrap() }
    }
}
