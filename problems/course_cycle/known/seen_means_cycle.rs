// expect: wrong finished-taken-for-cycle
//! Takes any second meeting within a search for a cycle.

pub struct Solution;

#[derive(Clone, Copy, Debug)]
enum State {
    New,
    Open,
}

impl Solution {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        let mut unlocks = vec![Vec::new(); num_courses as usize];
        for pair in &prerequisites {
            unlocks[pair[1] as usize].push(pair[0] as usize);
        }
        !(0..unlocks.len())
            .any(|course| finds_cycle(&unlocks, &mut vec![State::New; unlocks.len()], course))
    }
}

fn finds_cycle(unlocks: &[Vec<usize>], states: &mut [State], course: usize) -> bool {
    match states[course] {
        State::Open => return true,
        State::New => states[course] = State::Open,
    }
    if unlocks[course].iter().any(|&next| finds_cycle(unlocks, states, next)) {
        return true;
    }
    false
}
