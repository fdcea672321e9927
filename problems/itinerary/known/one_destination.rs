// expect: wrong edges-overwritten
//! Keeps one ticket for each airport.

pub struct Solution;

use std::collections::HashMap;

impl Solution {
    pub fn find_itinerary(mut tickets: Vec<Vec<String>>) -> Vec<String> {
        tickets.sort_by(|a, b| b.cmp(a));
        let mut unused: HashMap<&str, Vec<&str>> = HashMap::new();
        for ticket in &tickets {
            unused.insert(&ticket[0], vec![&ticket[1]]);
        }
        let (mut path, mut trip) = (vec!["JFK"], Vec::new());
        while let Some(&airport) = path.last() {
            match unused.get_mut(airport).and_then(Vec::pop) {
                Some(next) => path.push(next),
                None => trip.extend(path.pop().map(String::from)),
            }
        }
        trip.reverse();
        trip
    }
}
