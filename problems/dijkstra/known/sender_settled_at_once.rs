// expect: wrong never-advances
//! Settles the sender before it comes out, and so skips it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub struct Solution;

impl Solution {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let mut links = vec![Vec::new(); n as usize];
        for link in &times {
            links[link[0] as usize - 1].push((link[1] as usize - 1, link[2]));
        }
        let mut settled = vec![false; links.len()];
        settled[k as usize - 1] = true;
        let mut latest = 0;
        let mut heap = BinaryHeap::from([Reverse((0, k as usize - 1))]);
        while let Some(Reverse((time, node))) = heap.pop() {
            if settled[node] {
                continue;
            }
            settled[node] = true;
            latest = time;
            for &(next, delay) in &links[node] {
                if !settled[next] {
                    heap.push(Reverse((time + delay, next)));
                }
            }
        }
        if settled.contains(&false) { -1 } else { latest }
    }
}
