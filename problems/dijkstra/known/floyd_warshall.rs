// expect: pass above-target
//! Finds the times between all pairs of nodes.

pub struct Solution;

impl Solution {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let n = n as usize;
        let mut time = vec![vec![1_000_000; n]; n];
        for t in times {
            time[t[0] as usize - 1][t[1] as usize - 1] = t[2];
        }
        for via in 0..n {
            time[via][via] = 0;
            for a in 0..n {
                for b in 0..n {
                    time[a][b] = time[a][b].min(time[a][via] + time[via][b]);
                }
            }
        }
        let last = *time[k as usize - 1].iter().max().unwrap();
        if last == 1_000_000 { -1 } else { last }
    }
}
