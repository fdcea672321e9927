// expect: stack_overflow never-marked
//! Takes a ticket away only after the flight.

pub struct Solution;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

type Unused = HashMap<String, BinaryHeap<Reverse<String>>>;

impl Solution {
    pub fn find_itinerary(tickets: Vec<Vec<String>>) -> Vec<String> {
        let mut unused = Unused::new();
        for ticket in &tickets {
            unused.entry(ticket[0].clone()).or_default().push(Reverse(ticket[1].clone()));
        }
        let mut trip = Vec::new();
        fly("JFK", &mut unused, &mut trip);
        trip.reverse();
        trip
    }
}

fn fly(airport: &str, unused: &mut Unused, trip: &mut Vec<String>) {
    while let Some(Reverse(next)) = unused.get_mut(airport).and_then(|heap| heap.peek().cloned()) {
        fly(&next, unused, trip);
        unused.get_mut(airport).unwrap().pop();
    }
    trip.push(airport.into());
}
