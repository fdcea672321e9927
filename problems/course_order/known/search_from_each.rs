// expect: pass above-target
//! Counts what each course needs, directly or not, with a search of its own, and sorts by that.

pub struct Solution;

impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let mut needs = vec![vec![]; num_courses as usize];
        for p in &prerequisites {
            needs[p[0] as usize].push(p[1] as usize);
        }
        let mut depth = vec![];
        for root in 0..needs.len() {
            let mut seen = vec![false; needs.len()];
            let mut stack = needs[root].clone();
            while let Some(course) = stack.pop() {
                if !std::mem::replace(&mut seen[course], true) {
                    stack.extend(&needs[course]);
                }
            }
            if seen[root] {
                return vec![];
            }
            depth.push(seen.iter().filter(|&&seen| seen).count());
        }
        let mut order: Vec<i32> = (0..num_courses).collect();
        order.sort_by_key(|&course| depth[course as usize]);
        order
    }
}
