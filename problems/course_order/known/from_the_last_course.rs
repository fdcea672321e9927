// expect: pass
//! Takes courses that nothing waits for, with hash maps, and reverses the list.

use std::collections::HashMap;

pub struct Solution;

impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let mut needs: HashMap<i32, Vec<i32>> = HashMap::new();
        let mut needed_by: HashMap<i32, usize> = HashMap::new();
        for p in prerequisites {
            needs.entry(p[0]).or_default().push(p[1]);
            *needed_by.entry(p[1]).or_default() += 1;
        }
        let mut free: Vec<i32> = (0..num_courses).filter(|c| !needed_by.contains_key(c)).collect();
        let mut order = vec![];
        while let Some(course) = free.pop() {
            order.push(course);
            for needed in needs.remove(&course).unwrap_or_default() {
                if *needed_by.entry(needed).and_modify(|count| *count -= 1).or_default() == 0 {
                    free.push(needed);
                }
            }
        }
        order.reverse();
        if order.len() == num_courses as usize { order } else { vec![] }
    }
}
