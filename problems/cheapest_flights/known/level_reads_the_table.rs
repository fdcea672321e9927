// expect: wrong round-reads-own-prices
//! Queues cities without their prices.

pub struct Solution;

use std::collections::VecDeque;

impl Solution {
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        let n = n as usize;
        let mut adj = vec![Vec::new(); n];
        for f in &flights {
            adj[f[0] as usize].push((f[1] as usize, f[2]));
        }
        let mut dist: Vec<Option<i32>> = vec![None; n];
        dist[src as usize] = Some(0);
        let mut queue = VecDeque::from([src as usize]);
        let mut stops = 0;
        while !queue.is_empty() && stops <= k {
            let mut added = vec![false; n];
            for _ in 0..queue.len() {
                let u = queue.pop_front().unwrap();
                for &(v, w) in &adj[u] {
                    let through = dist[u].unwrap() + w;
                    if dist[v].is_none_or(|d| through < d) {
                        dist[v] = Some(through);
                        if !added[v] {
                            added[v] = true;
                            queue.push_back(v);
                        }
                    }
                }
            }
            stops += 1;
        }
        dist[dst as usize].unwrap_or(-1)
    }
}
