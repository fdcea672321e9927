// expect: wrong not-smallest-first
//! Sorts forwards, and pops from the back.

pub struct Solution;

use std::collections::HashMap;

impl Solution {
    pub fn find_itinerary(mut tickets: Vec<Vec<String>>) -> Vec<String> {
        tickets.sort();
        let mut unused: HashMap<&str, Vec<&str>> = HashMap::new();
        for ticket in &tickets {
            unused.entry(&ticket[0]).or_default().push(&ticket[1]);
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
