// expect: wrong rate-rounded
//! Rounds to five places.

use std::collections::HashMap;

pub fn barter_rates(
    offers: &[(String, String, f64)],
    questions: &[(String, String)],
) -> Vec<Option<f64>> {
    let mut trades: HashMap<&str, Vec<(&str, f64)>> = HashMap::new();
    for (from, to, rate) in offers {
        trades.entry(from).or_default().push((to, *rate));
        trades.entry(to).or_default().push((from, 1.0 / rate));
    }
    let mut prices: HashMap<&str, (&str, f64)> = HashMap::new();
    for (first, ..) in offers {
        let mut stack = vec![(first.as_str(), 1.0)];
        while let Some((good, amount)) = stack.pop() {
            if !prices.contains_key(good) {
                prices.insert(good, (first, amount));
                stack.extend(trades[good].iter().map(|&(next, rate)| (next, amount * rate)));
            }
        }
    }
    let answer = |(from, to): &(String, String)| {
        let (from, to) = (prices.get(from.as_str())?, prices.get(to.as_str())?);
        (from.0 == to.0).then(|| (to.1 / from.1 * 1e5).round() / 1e5)
    };
    questions.iter().map(answer).collect()
}
