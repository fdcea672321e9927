// expect: pass above-target
//! Goes on from a city again by every route that has no more flights than the best.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub struct Solution;

impl Solution {
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        let mut leaving = vec![vec![]; n as usize];
        for flight in &flights {
            leaving[flight[0] as usize].push((flight[1] as usize, flight[2]));
        }
        let mut fewest = vec![i32::MAX; n as usize];
        let mut heap = BinaryHeap::from([Reverse((0, src as usize, 0))]);
        while let Some(Reverse((price, city, taken))) = heap.pop() {
            if city == dst as usize {
                return price;
            }
            if taken > k || taken > fewest[city] {
                continue;
            }
            fewest[city] = taken;
            heap.extend(
                leaving[city].iter().map(|&(to, fare)| Reverse((price + fare, to, taken + 1))),
            );
        }
        -1
    }
}
