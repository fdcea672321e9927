// expect: wrong rates-miscombined
//! Links two roots by the offer's own rate.

use std::collections::HashMap;

pub fn barter_rates(
    offers: &[(String, String, f64)],
    questions: &[(String, String)],
) -> Vec<Option<f64>> {
    let mut numbers: HashMap<&str, usize> = HashMap::new();
    let mut parents = Vec::new();
    for (from, to, rate) in offers {
        let [from, to] = [from, to].map(|good| {
            *numbers.entry(good).or_insert_with(|| {
                parents.push((parents.len(), 1.0));
                parents.len() - 1
            })
        });
        let (from, to) = (find(&mut parents, from), find(&mut parents, to));
        if from.0 != to.0 {
            parents[from.0] = (to.0, *rate);
        }
    }
    let mut answer = |(from, to): &(String, String)| {
        let from = find(&mut parents, *numbers.get(from.as_str())?);
        let to = find(&mut parents, *numbers.get(to.as_str())?);
        (from.0 == to.0).then(|| from.1 / to.1)
    };
    questions.iter().map(&mut answer).collect()
}

fn find(parents: &mut [(usize, f64)], good: usize) -> (usize, f64) {
    let (parent, rate) = parents[good];
    if parent == good {
        return (good, 1.0);
    }
    let (root, above) = find(parents, parent);
    parents[good] = (root, rate * above);
    (root, rate * above)
}
