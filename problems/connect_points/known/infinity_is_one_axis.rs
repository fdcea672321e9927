// expect: wrong infinity-too-small
//! Takes the width of one axis for infinity, but an edge spans two.

pub struct Solution;

const LIMIT: i32 = 1_000_000;
const FAR: i32 = 2 * LIMIT + 1;

impl Solution {
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        let n = points.len();
        let mut dist = vec![FAR; n];
        let mut used = vec![false; n];
        dist[0] = 0;
        let mut res = 0;
        for _ in 0..n {
            let mut u = n;
            for v in 0..n {
                if !used[v] && (u == n || dist[v] < dist[u]) {
                    u = v;
                }
            }
            used[u] = true;
            res += dist[u];
            for v in 0..n {
                let d = (points[u][0] - points[v][0]).abs() + (points[u][1] - points[v][1]).abs();
                if !used[v] && d < dist[v] {
                    dist[v] = d;
                }
            }
        }
        res
    }
}
