// expect: panic counter-too-narrow
//! Counts prerequisites in a byte.

pub struct Solution;

#[derive(Default, Clone)]
struct Course {
    followers: Vec<u16>,
    blockers: u8,
}

impl Solution {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        let mut courses = vec![Course::default(); num_courses as usize];
        for p in &prerequisites {
            courses[p[1] as usize].followers.push(p[0] as u16);
            courses[p[0] as usize].blockers += 1;
        }
        let mut plan: Vec<u16> =
            (0..num_courses as u16).filter(|&c| courses[c as usize].blockers == 0).collect();
        let mut i = 0;
        while i < plan.len() {
            for f in std::mem::take(&mut courses[plan[i] as usize].followers) {
                let course = &mut courses[f as usize];
                course.blockers -= 1;
                if course.blockers == 0 {
                    plan.push(f);
                }
            }
            i += 1;
        }
        plan.len() == courses.len()
    }
}
