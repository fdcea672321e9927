// expect: panic sentinel-overflow
//! Adds one to a room that has no distance yet.

pub struct Solution;

impl Solution {
    pub fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
        let (rows, columns) = (rooms.len(), rooms[0].len());
        for at in (0..rows * columns).chain((0..rows * columns).rev()) {
            let (r, c) = (at / columns, at % columns);
            for (y, x) in [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)] {
                if y < rows && x < columns && rooms[y][x] >= 0 {
                    rooms[r][c] = rooms[r][c].min(rooms[y][x] + 1);
                }
            }
        }
    }
}
