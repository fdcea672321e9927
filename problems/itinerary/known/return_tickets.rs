// expect: wrong edges-taken-as-two-way
//! Stores each ticket both ways.

pub struct Solution;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

type Unused = HashMap<String, BinaryHeap<Reverse<String>>>;

impl Solution {
    pub fn find_itinerary(tickets: Vec<Vec<String>>) -> Vec<String> {
        let mut unused = Unused::new();
        for ticket in &tickets {
            unused.entry(ticket[0].clone()).or_default().push(Reverse(ticket[1].clone()));
            unused.entry(ticket[1].clone()).or_default().push(Reverse(ticket[0].clone()));
        }
        let mut trip = Vec::new();
        fly("JFK", &mut unused, &mut trip);
        trip.reverse();
        trip
    }
}

fn fly(airport: &str, unused: &mut Unused, trip: &mut Vec<String>) {
    while let Some(Reverse(next)) = unused.get_mut(airport).and_then(BinaryHeap::pop) {
        fly(&next, unused, trip);
    }
    trip.push(airport.into());
}
