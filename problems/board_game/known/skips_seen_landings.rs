// expect: wrong landing-marked
//! Will not land on a square where a turn has ended.

use std::collections::VecDeque;

pub fn luckiest_game(squares: usize, arrows: &[(usize, usize)]) -> Option<usize> {
    let mut carried_to: Vec<usize> = (0..=squares).collect();
    for &(from, to) in arrows {
        carried_to[from] = to;
    }
    let mut turns = vec![None; squares + 1];
    turns[1] = Some(0);
    let mut queue = VecDeque::from([(1, 0)]);
    while let Some((square, taken)) = queue.pop_front() {
        for landing in square + 1..=squares.min(square + 6) {
            let next = carried_to[landing];
            if turns[landing].is_none() && turns[next].is_none() {
                turns[next] = Some(taken + 1);
                queue.push_back((next, taken + 1));
            }
        }
    }
    turns[squares]
}
