// expect: wrong second-prerequisite-blocks
//! Queues a course while it still waits for one more.

pub struct Solution;

use std::collections::VecDeque;

impl Solution {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        let n = num_courses as usize;
        let mut unlocks = vec![Vec::new(); n];
        let mut waiting_on = vec![0i32; n];
        for pair in &prerequisites {
            unlocks[pair[1] as usize].push(pair[0] as usize);
            waiting_on[pair[0] as usize] += 1;
        }
        let mut ready: VecDeque<usize> = (0..n).filter(|&c| waiting_on[c] == 0).collect();
        let mut taken = 0;
        while let Some(course) = ready.pop_front() {
            taken += 1;
            for &next in &unlocks[course] {
                waiting_on[next] -= 1;
                if waiting_on[next] <= 1 {
                    ready.push_back(next);
                }
            }
        }
        taken == n
    }
}
