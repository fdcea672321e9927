// expect: wrong settled-too-early
//! Keeps the first price that finds a city.

pub struct Solution;

impl Solution {
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        let mut leaving = vec![vec![]; n as usize];
        for flight in &flights {
            leaving[flight[0] as usize].push((flight[1] as usize, flight[2]));
        }
        let mut best = vec![i32::MAX; n as usize];
        let mut level = vec![(src as usize, 0)];
        for _ in 0..=k {
            let mut next = vec![];
            for (city, price) in level {
                for &(to, fare) in &leaving[city] {
                    if best[to] == i32::MAX {
                        best[to] = price + fare;
                        next.push((to, price + fare));
                    }
                }
            }
            level = next;
        }
        if best[dst as usize] == i32::MAX { -1 } else { best[dst as usize] }
    }
}
