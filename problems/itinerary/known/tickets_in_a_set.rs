// expect: wrong equal-tickets-merged
//! Keeps destinations in a set.

pub struct Solution;

use std::collections::{BTreeSet, HashMap};

impl Solution {
    pub fn find_itinerary(tickets: Vec<Vec<String>>) -> Vec<String> {
        let mut unused: HashMap<&str, BTreeSet<&str>> = HashMap::new();
        for ticket in &tickets {
            unused.entry(&ticket[0]).or_default().insert(&ticket[1]);
        }
        let (mut path, mut trip) = (vec!["JFK"], Vec::new());
        while let Some(&airport) = path.last() {
            match unused.get_mut(airport).and_then(BTreeSet::pop_first) {
                Some(next) => path.push(next),
                None => trip.extend(path.pop().map(String::from)),
            }
        }
        trip.reverse();
        trip
    }
}
