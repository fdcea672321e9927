// expect: wrong chain-for-tree
//! Forgets the older offers, and so always goes on from the last point.

pub struct Solution;

impl Solution {
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        let mut waiting: Vec<_> = points.iter().map(|p| (i32::MAX, p[0], p[1])).collect();
        waiting[0].0 = 0;
        let mut total = 0;
        while let Some(nearest) = (0..waiting.len()).min_by_key(|&at| waiting[at].0) {
            let (cost, x, y) = waiting.swap_remove(nearest);
            total += cost;
            for (best, other_x, other_y) in &mut waiting {
                let edge = (x - *other_x).abs() + (y - *other_y).abs();
                *best = edge;
            }
        }
        total
    }
}
