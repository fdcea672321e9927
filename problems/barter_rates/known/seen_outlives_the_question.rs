// expect: wrong questions-interfere
//! Keeps one set of seen goods for all the questions.

use std::collections::{HashMap, HashSet};

pub fn barter_rates(
    offers: &[(String, String, f64)],
    questions: &[(String, String)],
) -> Vec<Option<f64>> {
    let mut trades: HashMap<&str, Vec<(&str, f64)>> = HashMap::new();
    for (from, to, rate) in offers {
        trades.entry(from).or_default().push((to, *rate));
        trades.entry(to).or_default().push((from, 1.0 / rate));
    }

    let mut seen = HashSet::new();
    let answer = |(from, to): &(String, String)| {
        let mut stack = vec![(from.as_str(), 1.0)];
        while let Some((good, amount)) = stack.pop() {
            let (&good, onward) = trades.get_key_value(good)?;
            if good == to {
                return Some(amount);
            }
            if seen.insert(good) {
                stack.extend(onward.iter().map(|&(next, rate)| (next, amount * rate)));
            }
        }
        None
    };
    questions.iter().map(answer).collect()
}
