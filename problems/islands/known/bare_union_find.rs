// expect: pass above-target
//! Union-find with neither ranks nor compression, which then looks up every root.

use std::collections::HashSet;

pub struct Solution;

impl Solution {
    pub fn num_islands(grid: Vec<Vec<char>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let mut parent: Vec<usize> = (0..rows * columns).collect();
        let root = |parent: &[usize], mut at: usize| {
            while parent[at] != at {
                at = parent[at];
            }
            at
        };
        let is_land = |r: usize, c: usize| r < rows && c < columns && grid[r][c] == '1';
        let land: Vec<_> =
            (0..rows * columns).filter(|at| is_land(at / columns, at % columns)).collect();
        for &at in &land {
            let (r, c) = (at / columns, at % columns);
            for (r, c) in [(r, c + 1), (r + 1, c)] {
                if is_land(r, c) {
                    let mine = root(&parent, at);
                    parent[mine] = root(&parent, r * columns + c);
                }
            }
        }
        land.iter().map(|&at| root(&parent, at)).collect::<HashSet<_>>().len() as i32
    }
}
