pub fn call(tickets: Vec<Vec<String>>) -> Vec<String> {
    let find_itinerary: fn(Vec<Vec<String>>) -> Vec<String> = super::Solution::find_itinerary;
    find_itinerary(tickets)
}
