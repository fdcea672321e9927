// expect: pass
//! Keeps the ready courses in an ordered set.

use std::collections::BTreeSet;

pub struct Solution;

impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let count = num_courses as usize;
        let mut unlocks = vec![Vec::new(); count];
        let mut waits_for = vec![0; count];
        for pair in &prerequisites {
            let (course, needed) = (pair[0] as usize, pair[1] as usize);
            unlocks[needed].push(course);
            waits_for[course] += 1;
        }
        let mut ready: BTreeSet<_> = (0..count).filter(|&course| waits_for[course] == 0).collect();
        let mut order = Vec::new();
        while let Some(course) = ready.pop_first() {
            order.push(course as i32);
            for &next in &unlocks[course] {
                waits_for[next] -= 1;
                if waits_for[next] == 0 {
                    ready.insert(next);
                }
            }
        }
        if order.len() == count { order } else { Vec::new() }
    }
}
