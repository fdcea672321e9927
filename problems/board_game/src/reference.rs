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
        for &next in carried_to.iter().skip(square + 1).take(6) {
            // Mark where the turn ends. Resting on an arrow's square is not the same as landing on it.
            if turns[next].is_none() {
                turns[next] = Some(taken + 1);
                queue.push_back((next, taken + 1));
            }
        }
    }
    turns[squares]
}
