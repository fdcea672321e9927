// expect: pass above-target
//! Looks for each island from the first cell.

pub struct Solution;

impl Solution {
    pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
        let mut islands = 0;
        let first_land = |grid: &[Vec<char>]| {
            (0..grid.len()).find_map(|r| Some((r, grid[r].iter().position(|&cell| cell == '1')?)))
        };
        while let Some((row, column)) = first_land(&grid) {
            islands += 1;
            Self::sink(&mut grid, row, column);
        }
        islands
    }

    fn sink(grid: &mut [Vec<char>], row: usize, column: usize) {
        grid[row][column] = '0';
        let mut stack = vec![(row, column)];
        while let Some((r, c)) = stack.pop() {
            for (r, c) in [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)] {
                if r < grid.len() && c < grid[r].len() && grid[r][c] == '1' {
                    grid[r][c] = '0';
                    stack.push((r, c));
                }
            }
        }
    }
}
