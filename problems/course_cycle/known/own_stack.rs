// expect: pass
//! Keeps the open courses on a stack of its own.

pub struct Solution;

impl Solution {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        let mut needs = vec![vec![]; num_courses as usize];
        for pair in prerequisites {
            needs[pair[0] as usize].push(pair[1] as usize);
        }
        let mut state = vec![0; needs.len()];
        for root in 0..needs.len() {
            let mut path = vec![root];
            while let Some(&course) = path.last() {
                state[course] = 1;
                match needs[course].pop() {
                    Some(next) if state[next] == 1 => return false,
                    Some(next) if state[next] == 0 => path.push(next),
                    Some(_) => {}
                    None => {
                        state[course] = 2;
                        path.pop();
                    }
                }
            }
        }
        true
    }
}
