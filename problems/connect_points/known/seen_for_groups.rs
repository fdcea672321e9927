// expect: wrong points-for-groups
//! Skips an edge when both of its ends have some edge already.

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
        let mut has_edge = vec![false; n];
        let mut total = 0;
        for (cost, i, j) in edges {
            if !has_edge[i] || !has_edge[j] {
                (has_edge[i], has_edge[j]) = (true, true);
                total += cost;
            }
        }
        total
    }
}
