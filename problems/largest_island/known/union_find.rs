// expect: pass
//! Union-find that keeps the size of each set.

pub struct Solution;

impl Solution {
    pub fn max_area_of_island(grid: Vec<Vec<i32>>) -> i32 {
        let columns = grid[0].len();
        let cells = grid.concat();
        let (mut parent, mut size): (Vec<usize>, _) = ((0..cells.len()).collect(), cells.clone());
        for at in (0..cells.len()).filter(|&at| cells[at] == 1) {
            let left = (at % columns > 0).then(|| at - 1);
            for other in [left, at.checked_sub(columns)].into_iter().flatten() {
                let (a, b) = (Self::root(&mut parent, at), Self::root(&mut parent, other));
                if cells[other] == 1 && a != b {
                    parent[b] = a;
                    size[a] += size[b];
                }
            }
        }
        size.into_iter().max().unwrap()
    }

    fn root(parent: &mut [usize], at: usize) -> usize {
        if parent[at] != at {
            parent[at] = Self::root(parent, parent[at]);
        }
        parent[at]
    }
}
