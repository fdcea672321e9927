// expect: pass
//! Has a table with one layer for each number of charges.

use std::collections::VecDeque;

pub fn rescue_minutes(plan: &[Vec<char>], charges: usize) -> Option<usize> {
    let row = plan.iter().position(|row| row.contains(&'S'))?;
    let column = plan[row].iter().position(|&square| square == 'S')?;
    let mut seen = vec![vec![vec![false; charges + 1]; plan[0].len()]; plan.len()];
    seen[row][column][charges] = true;
    let mut queue = VecDeque::from([(row, column, charges, 0)]);
    while let Some((r, c, left, minutes)) = queue.pop_front() {
        if plan[r][c] == 'E' {
            return Some(minutes);
        }
        for (r, c) in [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)] {
            let Some(&square) = plan.get(r).and_then(|row| row.get(c)) else { continue };
            let Some(left) = left.checked_sub(usize::from(square == '#')) else { continue };
            if !seen[r][c][left] {
                seen[r][c][left] = true;
                queue.push_back((r, c, left, minutes + 1));
            }
        }
    }
    None
}
