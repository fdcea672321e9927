// expect: wrong lone-cell
//! Counts a cell only when a neighbour finds it.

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
            for (r, c) in [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)] {
                if r < grid.len() && c < grid[r].len() && grid[r][c] == 1 {
                    grid[r][c] = 0;
                    stack.push((r, c));
                    area += 1;
                }
            }
        }
        area
    }
}
