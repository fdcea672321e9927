// expect: wrong joined-twice
//! Pays for every offer that comes out of the heap.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

pub struct Solution;

impl Solution {
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        let mut joined = HashSet::new();
        let mut heap = BinaryHeap::from([Reverse((0, 0))]);
        let mut total = 0;
        while joined.len() < points.len() {
            let Reverse((cost, at)) = heap.pop().unwrap();
            joined.insert(at);
            total += cost;
            for (next, point) in points.iter().enumerate() {
                if !joined.contains(&next) {
                    let edge = (point[0] - points[at][0]).abs() + (point[1] - points[at][1]).abs();
                    heap.push(Reverse((edge, next)));
                }
            }
        }
        total
    }
}
