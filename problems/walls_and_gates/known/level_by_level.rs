// expect: pass
//! Takes a whole level at a time, and counts the levels.

pub struct Solution;

impl Solution {
    pub fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
        let (rows, columns) = (rooms.len(), rooms[0].len());
        let cells = (0..rows * columns).map(|at| (at / columns, at % columns));
        let mut level: Vec<_> = cells.filter(|&(r, c)| rooms[r][c] == 0).collect();
        let mut steps = 0;
        while !level.is_empty() {
            steps += 1;
            for (r, c) in std::mem::take(&mut level) {
                for (r, c) in
                    [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)]
                {
                    if r < rows && c < columns && rooms[r][c] == i32::MAX {
                        rooms[r][c] = steps;
                        level.push((r, c));
                    }
                }
            }
        }
    }
}
