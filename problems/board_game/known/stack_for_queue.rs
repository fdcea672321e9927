// expect: wrong stack-for-queue
//! Takes the newest square, not the oldest.

use std::collections::VecDeque;

pub fn luckiest_game(squares: usize, arrows: &[(usize, usize)]) -> Option<usize> {
    let mut carried_to: Vec<usize> = (0..=squares).collect();
    for &(from, to) in arrows {
        carried_to[from] = to;
    }
    let mut turns = vec![None; squares + 1];
    turns[1] = Some(0);
    let mut queue = VecDeque::from([(1, 0)]);
    while let Some((square, taken)) = queue.pop_back() {
        for landing in square + 1..=squares.min(square + 6) {
            let next = carried_to[landing];
            if turns[next].is_none() {
                turns[next] = Some(taken + 1);
                queue.push_back((next, taken + 1));
            }
        }
    }
    turns[squares]
}
