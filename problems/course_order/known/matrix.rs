// expect: pass above-target
//! Keeps the pairs in a matrix, and scans a column for each course.

pub struct Solution;

impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let n = num_courses as usize;
        let mut needs = vec![vec![0; n]; n];
        for p in prerequisites {
            needs[p[0] as usize][p[1] as usize] = 1;
        }
        let mut left: Vec<i32> = needs.iter().map(|row| row.iter().sum()).collect();
        let mut order = vec![];
        while let Some(course) = left.iter().position(|&count| count == 0) {
            left[course] = -1;
            order.push(course as i32);
            for other in 0..n {
                left[other] -= needs[other][course];
            }
        }
        if order.len() == n { order } else { vec![] }
    }
}
