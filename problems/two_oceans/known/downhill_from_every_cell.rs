// expect: pass above-target
//! Follows the water afresh from each cell.

use std::collections::HashMap;

pub struct Solution;

impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, columns) = (heights.len(), heights[0].len());
        let mut answer = Vec::new();
        for (r, c) in (0..rows * columns).map(|at| (at / columns, at % columns)) {
            let mut seen = HashMap::new();
            if Self::oceans(&heights, &mut seen, r, c) == 3 {
                answer.push(vec![r as i32, c as i32]);
            }
        }
        answer
    }

    fn oceans(
        heights: &[Vec<i32>],
        seen: &mut HashMap<(usize, usize), u8>,
        r: usize,
        c: usize,
    ) -> u8 {
        if let Some(&known) = seen.get(&(r, c)) {
            return known;
        }
        let (rows, columns) = (heights.len(), heights[0].len());
        let mut found =
            u8::from(r == 0 || c == 0) | u8::from(r + 1 == rows || c + 1 == columns) << 1;
        seen.insert((r, c), found);
        for (y, x) in [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)] {
            if y < rows && x < columns && heights[y][x] <= heights[r][c] {
                found |= Self::oceans(heights, seen, y, x);
            }
        }
        seen.insert((r, c), found);
        found
    }
}
