// expect: wrong charge-spent-for-all
//! Takes a charge off the count that the other neighbours use too.

use std::collections::VecDeque;

pub fn rescue_minutes(plan: &[Vec<char>], charges: usize) -> Option<usize> {
    let row = plan.iter().position(|row| row.contains(&'S'))?;
    let column = plan[row].iter().position(|&square| square == 'S')?;
    let mut most_left = vec![vec![None; plan[0].len()]; plan.len()];
    most_left[row][column] = Some(charges);
    let mut queue = VecDeque::from([(row, column, charges, 0)]);
    while let Some((r, c, mut left, minutes)) = queue.pop_front() {
        if plan[r][c] == 'E' {
            return Some(minutes);
        }
        for (r, c) in [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)] {
            let Some(&square) = plan.get(r).and_then(|row| row.get(c)) else { continue };
            let Some(after) = left.checked_sub(usize::from(square == '#')) else { continue };
            left = after;
            if most_left[r][c] < Some(left) {
                most_left[r][c] = Some(left);
                queue.push_back((r, c, left, minutes + 1));
            }
        }
    }
    None
}
