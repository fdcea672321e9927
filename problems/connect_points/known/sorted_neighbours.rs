// expect: wrong neighbours-in-order-only
//! Sorts the points, and joins each to the next.

pub struct Solution;

impl Solution {
    pub fn min_cost_connect_points(mut points: Vec<Vec<i32>>) -> i32 {
        points.sort();
        points.windows(2).map(|p| (p[0][0] - p[1][0]).abs() + (p[0][1] - p[1][1]).abs()).sum()
    }
}
