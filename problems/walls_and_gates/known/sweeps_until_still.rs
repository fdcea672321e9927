// expect: pass above-target
//! Sweeps the whole floor until no room gets any nearer.

pub struct Solution;

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is LeetCode's.
    pub fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
        let (rows, columns) = (rooms.len(), rooms[0].len());
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for (r, c) in (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c))) {
                let steps = rooms[r][c].saturating_add(1);
                for (r, c) in
                    [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)]
                {
                    if r < rows && c < columns && (1..rooms[r][c]).contains(&steps) {
                        rooms[r][c] = steps;
                        has_changed = true;
                    }
                }
            }
        }
    }
}
