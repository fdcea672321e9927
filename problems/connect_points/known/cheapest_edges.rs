// expect: wrong cycle-closed
//! Takes the n - 1 cheapest edges, whatever they join.

pub struct Solution;

impl Solution {
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        let n = points.len();
        let mut edges = Vec::with_capacity(n * (n - 1) / 2);
        for i in 0..n {
            for j in 0..i {
                let cost =
                    (points[i][0] - points[j][0]).abs() + (points[i][1] - points[j][1]).abs();
                edges.push((cost, i, j));
            }
        }
        edges.sort_unstable_by_key(|e| e.0);
        edges[..n - 1].iter().map(|edge| edge.0).sum()
    }
}
