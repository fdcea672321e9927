// expect: pass above-target
//! A depth-first search that also goes on where it arrives just as soon.

pub struct Solution;

impl Solution {
    pub fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
        let (rows, columns) = (rooms.len(), rooms[0].len());
        for (r, c) in (0..rows * columns).map(|at| (at / columns, at % columns)) {
            if rooms[r][c] == 0 {
                Self::spread(rooms, r, c);
            }
        }
    }

    fn spread(rooms: &mut [Vec<i32>], r: usize, c: usize) {
        let steps = rooms[r][c] + 1;
        for (r, c) in [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)] {
            if r < rooms.len() && c < rooms[0].len() && rooms[r][c] >= steps {
                rooms[r][c] = steps;
                Self::spread(rooms, r, c);
            }
        }
    }
}
