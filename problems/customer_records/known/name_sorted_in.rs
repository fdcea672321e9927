// expect: wrong name-misplaced
//! Sorts the name with the contacts.

use std::collections::{BTreeMap, BTreeSet, HashMap};

pub fn customers(records: &[Vec<String>]) -> Vec<Vec<String>> {
    let mut parents: Vec<usize> = (0..records.len()).collect();
    let mut owners: HashMap<&str, usize> = HashMap::new();
    for (index, record) in records.iter().enumerate() {
        for contact in &record[1..] {
            let owner = *owners.entry(contact).or_insert(index);
            let root = find(&mut parents, index);
            parents[root] = find(&mut parents, owner);
        }
    }
    let mut groups: BTreeMap<usize, BTreeSet<&String>> = BTreeMap::new();
    for (index, record) in records.iter().enumerate() {
        groups.entry(find(&mut parents, index)).or_default().extend(record);
    }
    groups.into_values().map(|words| words.into_iter().cloned().collect()).collect()
}

fn find(parents: &mut [usize], mut index: usize) -> usize {
    while parents[index] != index {
        parents[index] = parents[parents[index]];
        index = parents[index];
    }
    index
}
