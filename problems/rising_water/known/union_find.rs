// expect: pass
//! Adds the cells from the lowest up, with union-find.

pub struct Solution;

impl Solution {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        let mut order: Vec<usize> = (0..n * n).collect();
        let mut parent = order.clone();
        order.sort_by_key(|at| grid[at / n][at % n]);
        for (time, at) in (0..).zip(order) {
            let (r, c) = (at / n, at % n);
            for (r, c) in [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)] {
                if r < n && c < n && grid[r][c] < time {
                    let (a, b) = (Self::root(&mut parent, at), Self::root(&mut parent, r * n + c));
                    parent[a] = b;
                }
            }
            if Self::root(&mut parent, 0) == Self::root(&mut parent, n * n - 1) {
                return time;
            }
        }
        unreachable!()
    }

    fn root(parent: &mut [usize], at: usize) -> usize {
        if parent[at] != at {
            parent[at] = Self::root(parent, parent[at]);
        }
        parent[at]
    }
}
