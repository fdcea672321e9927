// expect: pass above-target
//! Prim, with the joined points in a list that is searched for every candidate.

pub struct Solution;

impl Solution {
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        let count = points.len();
        let apart = |a: usize, b: usize| {
            (points[a][0] - points[b][0]).abs() + (points[a][1] - points[b][1]).abs()
        };
        let mut joined = Vec::new();
        let mut nearest = vec![i32::MAX; count];
        nearest[0] = 0;
        let mut total = 0;
        for _ in 0..count {
            let outside = (0..count).filter(|point| !joined.contains(point));
            let next = outside.min_by_key(|&point| nearest[point]).unwrap();
            joined.push(next);
            total += nearest[next];
            for other in 0..count {
                nearest[other] = nearest[other].min(apart(next, other));
            }
        }
        total
    }
}
