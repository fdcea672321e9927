// expect: wrong water-counted
//! Counts the roots of all cells, water included.

pub struct Solution;

impl Solution {
    pub fn num_islands(grid: Vec<Vec<char>>) -> i32 {
        let columns = grid[0].len();
        let cells = grid.concat();
        let mut parent: Vec<usize> = (0..cells.len()).collect();
        for at in (0..cells.len()).filter(|&at| cells[at] == '1') {
            let left = (at % columns > 0).then(|| at - 1);
            for other in [left, at.checked_sub(columns)].into_iter().flatten() {
                if cells[other] == '1' {
                    let (a, b) = (Self::root(&mut parent, at), Self::root(&mut parent, other));
                    if a != b {
                        parent[b] = a;
                    }
                }
            }
        }
        (0..cells.len()).filter(|&at| parent[at] == at).count() as i32
    }

    fn root(parent: &mut [usize], at: usize) -> usize {
        if parent[at] != at {
            parent[at] = Self::root(parent, parent[at]);
        }
        parent[at]
    }
}
