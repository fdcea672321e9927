// expect: pass above-target
//! Scans every pair for each course that it takes.

pub struct Solution;

impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let mut left = vec![0; num_courses as usize];
        for p in &prerequisites {
            left[p[0] as usize] += 1;
        }
        let mut ready: Vec<i32> = (0..num_courses).filter(|&c| left[c as usize] == 0).collect();
        let mut order = vec![];
        while let Some(course) = ready.pop() {
            order.push(course);
            for p in prerequisites.iter().filter(|p| p[1] == course) {
                left[p[0] as usize] -= 1;
                if left[p[0] as usize] == 0 {
                    ready.push(p[0]);
                }
            }
        }
        if order.len() == left.len() { order } else { vec![] }
    }
}
