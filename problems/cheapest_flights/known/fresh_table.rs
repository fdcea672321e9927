// expect: wrong earlier-rounds-forgotten
//! Starts each round with no prices.

pub struct Solution;

impl Solution {
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        let mut prices: Vec<Option<i32>> = vec![None; n as usize];
        prices[src as usize] = Some(0);
        for _ in 0..=k {
            let before = std::mem::replace(&mut prices, vec![None; n as usize]);
            for flight in &flights {
                let (from, to, fare) = (flight[0] as usize, flight[1] as usize, flight[2]);
                let Some(so_far) = before[from] else { continue };
                if prices[to].is_none_or(|best| so_far + fare < best) {
                    prices[to] = Some(so_far + fare);
                }
            }
        }
        prices[dst as usize].unwrap_or(-1)
    }
}
