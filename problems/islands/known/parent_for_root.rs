// expect: wrong find-stops-short
//! Takes a parent for a root.

pub struct Solution;

impl Solution {
    pub fn num_islands(grid: Vec<Vec<char>>) -> i32 {
        let columns = grid[0].len();
        let cells = grid.concat();
        let mut parent: Vec<usize> = (0..cells.len()).collect();
        let mut count = 0;
        for at in (0..cells.len()).filter(|&at| cells[at] == '1') {
            count += 1;
            let right = (at % columns + 1 < columns).then_some(at + 1);
            for other in [Some(at + columns), right].into_iter().flatten() {
                if cells.get(other) == Some(&'1') {
                    let (a, b) = (Self::root(&parent, at), Self::root(&parent, other));
                    if a != b {
                        parent[b] = a;
                        count -= 1;
                    }
                }
            }
        }
        count
    }

    fn root(parent: &[usize], at: usize) -> usize {
        parent[at]
    }
}
