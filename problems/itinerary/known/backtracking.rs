// expect: slow unmarked-on-backtrack
//! Undoes flights until every ticket is used.

pub struct Solution;

impl Solution {
    pub fn find_itinerary(mut tickets: Vec<Vec<String>>) -> Vec<String> {
        tickets.sort();
        let mut trip = vec!["JFK".to_string()];
        extend(&tickets, &mut vec![false; tickets.len()], &mut trip);
        trip
    }
}

fn extend(tickets: &[Vec<String>], used: &mut [bool], trip: &mut Vec<String>) -> bool {
    for (index, ticket) in tickets.iter().enumerate() {
        if !used[index] && trip.last() == ticket.first() {
            used[index] = true;
            trip.push(ticket[1].clone());
            if extend(tickets, used, trip) {
                return true;
            }
            trip.pop();
            used[index] = false;
        }
    }
    trip.len() > tickets.len()
}
