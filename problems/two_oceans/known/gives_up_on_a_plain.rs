// expect: wrong
//! Takes no more than 20,000 cells from its queue.

pub struct Solution;

impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, columns) = (heights.len(), heights[0].len());
        let pacific = Self::climb(&heights, 0, 0);
        let atlantic = Self::climb(&heights, rows - 1, columns - 1);
        let cells = (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c)));
        let both = cells.filter(|&(r, c)| pacific[r][c] && atlantic[r][c]);
        both.map(|(r, c)| vec![r as i32, c as i32]).collect()
    }

    /// Which cells drain to the shore that is made of this row and this column.
    fn climb(heights: &[Vec<i32>], row: usize, column: usize) -> Vec<Vec<bool>> {
        let (rows, columns) = (heights.len(), heights[0].len());
        let mut drains = vec![vec![false; columns]; rows];
        let shore = (0..columns).map(|c| (row, c)).chain((0..rows).map(|r| (r, column)));
        let mut queue: std::collections::VecDeque<_> = shore.collect();
        queue.iter().for_each(|&(r, c)| drains[r][c] = true);
        for _ in 0..20_000 {
            let Some((r, c)) = queue.pop_front() else { break };
            let height = heights[r][c];
            for (r, c) in [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)] {
                if r < rows && c < columns && !drains[r][c] && heights[r][c] >= height {
                    drains[r][c] = true;
                    queue.push_back((r, c));
                }
            }
        }
        drains
    }
}
