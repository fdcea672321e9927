// expect: pass
//! Counts equal tickets in ordered maps.

pub struct Solution;

use std::collections::BTreeMap;

impl Solution {
    pub fn find_itinerary(tickets: Vec<Vec<String>>) -> Vec<String> {
        let mut unused: BTreeMap<&str, BTreeMap<&str, usize>> = BTreeMap::new();
        for ticket in &tickets {
            *unused.entry(&ticket[0]).or_default().entry(&ticket[1]).or_default() += 1;
        }
        let (mut path, mut trip) = (vec!["JFK"], Vec::new());
        while let Some(&airport) = path.last() {
            let Some(mut next) = unused.entry(airport).or_default().first_entry() else {
                trip.extend(path.pop().map(String::from));
                continue;
            };
            path.push(next.key());
            *next.get_mut() -= 1;
            if *next.get() == 0 {
                next.remove();
            }
        }
        trip.reverse();
        trip
    }
}
