// expect: pass above-target
//! Checks before each flight that all other tickets stay within reach.

pub struct Solution;

use std::collections::{HashMap, HashSet};

impl Solution {
    pub fn find_itinerary(mut tickets: Vec<Vec<String>>) -> Vec<String> {
        tickets.sort();
        let mut unused: HashMap<&str, Vec<&str>> = HashMap::new();
        for t in &tickets {
            unused.entry(&t[0]).or_default().push(&t[1]);
        }
        let mut here = "JFK";
        let mut itinerary = vec![here.to_string()];
        for left in (0..tickets.len()).rev() {
            for i in 0..unused[here].len() {
                let next = unused.get_mut(here).unwrap().remove(i);
                if Self::reachable_tickets(next, &unused) == left {
                    here = next;
                    break;
                }
                unused.get_mut(here).unwrap().insert(i, next);
            }
            itinerary.push(here.to_string());
        }
        itinerary
    }

    fn reachable_tickets<'a>(start: &'a str, unused: &HashMap<&'a str, Vec<&'a str>>) -> usize {
        let mut seen = HashSet::from([start]);
        let mut stack = vec![start];
        let mut count = 0;
        while let Some(airport) = stack.pop() {
            for &to in unused.get(airport).into_iter().flatten() {
                count += 1;
                if seen.insert(to) {
                    stack.push(to);
                }
            }
        }
        count
    }
}
