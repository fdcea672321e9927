// expect: wrong dearer-route-dropped
//! Runs Dijkstra's algorithm with one price for each city.

pub struct Solution;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

impl Solution {
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        let mut routes: HashMap<i32, Vec<(i32, i32)>> = HashMap::new();
        for f in flights {
            routes.entry(f[0]).or_default().push((f[1], f[2]));
        }
        let mut lowest = vec![i32::MAX; n as usize];
        lowest[src as usize] = 0;
        let mut heap = BinaryHeap::from([Reverse((0, 0, src))]);
        while let Some(Reverse((cost, taken, city))) = heap.pop() {
            if city == dst {
                return cost;
            }
            if taken > k {
                continue;
            }
            for &(next, fare) in routes.get(&city).into_iter().flatten() {
                if cost + fare < lowest[next as usize] {
                    lowest[next as usize] = cost + fare;
                    heap.push(Reverse((cost + fare, taken + 1, next)));
                }
            }
        }
        -1
    }
}
