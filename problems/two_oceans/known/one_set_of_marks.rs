// expect: wrong marks-shared
//! Marks the cells of both oceans in one set.

use std::collections::HashSet;

pub struct Solution;

impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, columns) = (heights.len(), heights[0].len());
        let (mut pacific, atlantic) = (HashSet::new(), HashSet::new());
        for r in 0..rows {
            Self::climb(&heights, &mut pacific, r, 0, 0);
            Self::climb(&heights, &mut pacific, r, columns - 1, 0);
        }
        for c in 0..columns {
            Self::climb(&heights, &mut pacific, 0, c, 0);
            Self::climb(&heights, &mut pacific, rows - 1, c, 0);
        }
        pacific.intersection(&atlantic).map(|&(r, c)| vec![r as i32, c as i32]).collect()
    }

    fn climb(
        heights: &[Vec<i32>],
        seen: &mut HashSet<(usize, usize)>,
        r: usize,
        c: usize,
        below: i32,
    ) {
        if r < heights.len()
            && c < heights[0].len()
            && heights[r][c] >= below
            && seen.insert((r, c))
        {
            for (y, x) in [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)] {
                Self::climb(heights, seen, y, x, heights[r][c]);
            }
        }
    }
}
