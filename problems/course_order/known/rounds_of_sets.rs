// expect: pass above-target
//! Works out afresh in each round which courses are blocked.

use std::collections::HashSet;

pub struct Solution;

impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let mut left: HashSet<i32> = (0..num_courses).collect();
        let mut order = vec![];
        while !left.is_empty() {
            let blocked: HashSet<i32> =
                prerequisites.iter().filter(|p| left.contains(&p[1])).map(|p| p[0]).collect();
            if blocked.len() == left.len() {
                return vec![];
            }
            order.extend(left.difference(&blocked));
            left = blocked;
        }
        order
    }
}
