// expect: wrong neighbours-skipped
//! Leaves the loop at the first step that is outside.

pub struct Solution;

impl Solution {
    pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let mut islands = 0;
        for row in 0..rows {
            for column in 0..columns {
                if grid[row][column] == '1' {
                    islands += 1;
                    Self::sink(&mut grid, row, column);
                }
            }
        }
        islands
    }

    fn sink(grid: &mut [Vec<char>], row: usize, column: usize) {
        grid[row][column] = '0';
        let mut stack = vec![(row, column)];
        while let Some((r, c)) = stack.pop() {
            for (r, c) in [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)] {
                if r >= grid.len() || c >= grid[r].len() {
                    break;
                }
                if grid[r][c] == '1' {
                    grid[r][c] = '0';
                    stack.push((r, c));
                }
            }
        }
    }
}
