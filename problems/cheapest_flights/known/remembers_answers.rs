// expect: pass
//! Recurses from the goal, and remembers each city and number of flights.

pub struct Solution;

use std::cell::OnceCell;

struct Fares {
    origin: usize,
    arrivals: Vec<Vec<(usize, i32)>>,
    table: Vec<Vec<OnceCell<Option<i32>>>>,
}

impl Fares {
    fn to(&self, city: usize, legs: usize) -> Option<i32> {
        if city == self.origin {
            return Some(0);
        }
        let rest = legs.checked_sub(1)?;
        *self.table[rest][city].get_or_init(|| {
            self.arrivals[city]
                .iter()
                .filter_map(|&(from, fare)| Some(self.to(from, rest)? + fare))
                .min()
        })
    }
}

impl Solution {
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        let [n, origin, goal, legs] = [n, src, dst, k + 1].map(|v| v as usize);
        let arrivals = flights.iter().fold(vec![vec![]; n], |mut lists, f| {
            lists[f[1] as usize].push((f[0] as usize, f[2]));
            lists
        });
        Fares { origin, arrivals, table: vec![vec![OnceCell::new(); n]; legs] }
            .to(goal, legs)
            .unwrap_or(-1)
    }
}
