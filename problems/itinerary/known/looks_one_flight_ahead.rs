// expect: wrong dead-end-taken
//! Avoids only dead ends that are one flight away.

pub struct Solution;

use std::collections::HashMap;

impl Solution {
    pub fn find_itinerary(mut tickets: Vec<Vec<String>>) -> Vec<String> {
        tickets.sort();
        let mut outgoing: HashMap<&str, Vec<&str>> = HashMap::new();
        for t in &tickets {
            outgoing.entry(t[0].as_str()).or_default().push(t[1].as_str());
            outgoing.entry(t[1].as_str()).or_default();
        }
        let mut here = "JFK";
        let mut trip = vec![here.to_owned()];
        while !outgoing[here].is_empty() {
            let pick = outgoing[here].iter().position(|to| !outgoing[to].is_empty()).unwrap_or(0);
            here = outgoing.get_mut(here).unwrap().remove(pick);
            trip.push(here.to_owned());
        }
        trip
    }
}
