// expect: pass
//! Sinks a cell as it is popped, and skips one that is already sunk.

pub struct Solution;

impl Solution {
    pub fn max_area_of_island(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let mut largest = 0;
        for row in 0..rows {
            for column in 0..columns {
                if grid[row][column] == 1 {
                    largest = largest.max(Self::sink(&mut grid, row, column));
                }
            }
        }
        largest
    }

    fn sink(grid: &mut [Vec<i32>], row: usize, column: usize) -> i32 {
        let mut stack = vec![(row, column)];
        let mut area = 0;
        while let Some((r, c)) = stack.pop() {
            if grid[r][c] == 0 {
                continue;
            }
            grid[r][c] = 0;
            area += 1;
            for (r, c) in [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)] {
                if r < grid.len() && c < grid[r].len() && grid[r][c] == 1 {
                    stack.push((r, c));
                }
            }
        }
        area
    }
}
