// expect: pass
//! Searches from record to contact to record.

use std::collections::{BTreeSet, HashMap};

pub fn customers(records: &[Vec<String>]) -> Vec<Vec<String>> {
    let mut holders: HashMap<&String, Vec<usize>> = HashMap::new();
    for (index, record) in records.iter().enumerate() {
        for contact in &record[1..] {
            holders.entry(contact).or_default().push(index);
        }
    }
    let (mut seen, mut answer) = (vec![false; records.len()], Vec::new());
    for first in 0..records.len() {
        if seen[first] {
            continue;
        }
        let (mut stack, mut contacts) = (vec![first], BTreeSet::new());
        while let Some(index) = stack.pop() {
            if !std::mem::replace(&mut seen[index], true) {
                for contact in &records[index][1..] {
                    contacts.insert(contact);
                    stack.extend(holders.remove(contact).unwrap_or_default());
                }
            }
        }
        answer.push([&records[first][0]].into_iter().chain(contacts).cloned().collect());
    }
    answer
}
