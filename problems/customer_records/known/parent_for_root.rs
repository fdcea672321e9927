// expect: wrong find-stops-short
//! Takes a parent for the root.

use std::collections::{BTreeMap, BTreeSet, HashMap};

pub fn customers(records: &[Vec<String>]) -> Vec<Vec<String>> {
    let mut parents: Vec<usize> = (0..records.len()).collect();
    let mut owners: HashMap<&str, usize> = HashMap::new();
    for (index, record) in records.iter().enumerate() {
        for contact in &record[1..] {
            let owner = *owners.entry(contact).or_insert(index);
            if owner != index {
                let root = find(&mut parents, index);
                parents[root] = find(&mut parents, owner);
            }
        }
    }
    let mut groups: BTreeMap<usize, BTreeSet<&String>> = BTreeMap::new();
    for (index, record) in records.iter().enumerate() {
        groups.entry(find(&mut parents, index)).or_default().extend(&record[1..]);
    }
    let row = |(root, contacts): (usize, BTreeSet<&String>)| {
        [&records[root][0]].into_iter().chain(contacts).cloned().collect()
    };
    groups.into_iter().map(row).collect()
}

fn find(parents: &mut [usize], index: usize) -> usize {
    parents[index]
}
