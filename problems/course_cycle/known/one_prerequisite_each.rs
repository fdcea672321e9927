// expect: wrong edges-overwritten
//! Keeps only the last prerequisite of each course.

pub struct Solution;

use std::collections::HashMap;

impl Solution {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        let needs: HashMap<i32, i32> = prerequisites.iter().map(|p| (p[0], p[1])).collect();
        let mut reached_from: HashMap<i32, i32> = HashMap::new();
        for start in 0..num_courses {
            let mut course = start;
            loop {
                if let Some(&origin) = reached_from.get(&course) {
                    if origin == start {
                        return false;
                    }
                    break;
                }
                reached_from.insert(course, start);
                match needs.get(&course) {
                    Some(&earlier) => course = earlier,
                    None => break,
                }
            }
        }
        true
    }
}
