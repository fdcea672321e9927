// expect: pass above-target
//! A plain queue that takes a node again whenever its time improves, and scans every link for it.

use std::collections::HashMap;

pub struct Solution;

impl Solution {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let mut heard = HashMap::from([(k, 0)]);
        let mut queue = vec![k];
        while !queue.is_empty() {
            let node = queue.remove(0);
            for t in times.iter().filter(|t| t[0] == node) {
                let time = heard[&node] + t[2];
                if heard.get(&t[1]).is_none_or(|&old| time < old) {
                    heard.insert(t[1], time);
                    queue.push(t[1]);
                }
            }
        }
        if heard.len() == n as usize { heard.into_values().max().unwrap() } else { -1 }
    }
}
