// expect: wrong one-course-suffices
//! Gives up only if every course leads to a cycle.

pub struct Solution;

#[derive(Clone, Copy, Debug)]
enum State {
    New,
    Open,
    Finished,
}

impl Solution {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        let mut unlocks = vec![Vec::new(); num_courses as usize];
        for pair in &prerequisites {
            unlocks[pair[1] as usize].push(pair[0] as usize);
        }
        let mut states = vec![State::New; unlocks.len()];
        !(0..unlocks.len()).all(|course| finds_cycle(&unlocks, &mut states, course))
    }
}

fn finds_cycle(unlocks: &[Vec<usize>], states: &mut [State], course: usize) -> bool {
    match states[course] {
        State::Open => return true,
        State::Finished => return false,
        State::New => states[course] = State::Open,
    }
    if unlocks[course].iter().any(|&next| finds_cycle(unlocks, states, next)) {
        return true;
    }
    states[course] = State::Finished;
    false
}
