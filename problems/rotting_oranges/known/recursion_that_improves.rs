// expect: pass above-target
//! DFS from each rotten orange, which goes on wherever it arrives sooner than before.

pub struct Solution;

impl Solution {
    pub fn oranges_rotting(grid: Vec<Vec<i32>>) -> i32 {
        let mut time = vec![vec![i32::MAX; grid[0].len()]; grid.len()];
        let cells: Vec<_> =
            (0..grid.len()).flat_map(|r| (0..grid[0].len()).map(move |c| (r, c))).collect();
        for &(r, c) in cells.iter().filter(|&&(r, c)| grid[r][c] == 2) {
            Self::spread(&grid, &mut time, r, c, 0);
        }
        let fresh = cells.iter().filter(|&&(r, c)| grid[r][c] == 1);
        match fresh.map(|&(r, c)| time[r][c]).max() {
            Some(i32::MAX) => -1,
            last => last.unwrap_or(0),
        }
    }

    fn spread(grid: &[Vec<i32>], time: &mut [Vec<i32>], r: usize, c: usize, now: i32) {
        time[r][c] = now;
        for (r, c) in [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))] {
            if r < grid.len() && c < grid[0].len() && grid[r][c] == 1 && now + 1 < time[r][c] {
                Self::spread(grid, time, r, c, now + 1);
            }
        }
    }
}
