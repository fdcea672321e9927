// expect: wrong longest-branch-only
//! Takes the greatest of the four calls, and not their sum.

pub struct Solution;

impl Solution {
    pub fn max_area_of_island(mut grid: Vec<Vec<i32>>) -> i32 {
        let columns = grid[0].len();
        (0..grid.len() * columns)
            .map(|at| Self::sink(&mut grid, at / columns, at % columns))
            .max()
            .unwrap()
    }

    fn sink(grid: &mut [Vec<i32>], r: usize, c: usize) -> i32 {
        if r >= grid.len() || c >= grid[0].len() || grid[r][c] == 0 {
            return 0;
        }
        grid[r][c] = 0;
        let around = [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)];
        1 + around.into_iter().map(|(r, c)| Self::sink(grid, r, c)).max().unwrap()
    }
}
