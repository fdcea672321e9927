pub struct Solution;

impl Solution {
    /// Returns the airports of a trip from `"JFK"` that uses each `[from, to]` ticket once. Of all
    /// such trips, it is the first in dictionary order.
    ///
    /// There are 1 to 300 tickets, and at least one such trip. This is LeetCode 332.
    pub fn find_itinerary(tickets: Vec<Vec<String>>) -> Vec<String> {
        todo!("use all of {tickets:?}")
    }
}
