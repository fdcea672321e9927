//! Records that are each a name and then contacts. A shared contact ties two records together.

use std::collections::BTreeSet;

use kata_judge::Rng;

use super::names::Names;
use super::rows::Table;
use crate::edge_list::EdgeList;

pub const MOST_CONTACTS: usize = 10;

/// A link from each record to the first record that had each of its contacts.
pub fn ties(records: &Table) -> EdgeList {
    let (mut contacts, mut owners, mut links) = (Names::default(), Vec::new(), Vec::new());
    for (index, record) in records.iter().enumerate() {
        for contact in record.iter().skip(1) {
            match owners.get(contacts.add(contact)) {
                Some(&owner) => links.extend((owner != index).then_some((index, owner))),
                None => owners.push(index),
            }
        }
    }
    EdgeList::new(records.len(), links)
}

/// One record for each of `groups`, in ascending order.
pub fn combined(records: &Table, groups: &[Vec<usize>]) -> Table {
    let combine = |group: &Vec<usize>| {
        let contacts: BTreeSet<_> = group.iter().flat_map(|&it| &records[it][1..]).collect();
        [&records[group[0]][0]].into_iter().chain(contacts).cloned().collect()
    };
    sorted(groups.iter().map(combine).collect())
}

pub fn sorted(mut records: Table) -> Table {
    records.sort_unstable();
    records
}

/// Spells numbered contacts, and gives each customer one of the first `names` names.
pub fn spelt(contacts: &[Vec<usize>], names: usize) -> Table {
    let spell = |&contact: &usize| match contact % 3 {
        0 => format!("555-{contact}"),
        1 => format!("a{contact}@web"),
        _ => format!("A{}@web", contact - 1),
    };
    let row = |contacts: &Vec<usize>| {
        [String::new()].into_iter().chain(contacts.iter().map(spell)).collect()
    };
    let mut records: Table = contacts.iter().map(row).collect();
    for (index, group) in ties(&records).components().into_iter().enumerate() {
        let name = ["Mei", "Ana", "Raj", "Ben", "Eva"][index % names];
        group.into_iter().for_each(|record| records[record][0] = name.into());
    }
    records
}

/// Every list of up to three records on three contacts, and of four with one or two of them.
pub fn tiny() -> Vec<Table> {
    let choices: [&[usize]; 8] = [&[0], &[1], &[2], &[1, 0], &[1, 2], &[], &[2, 0], &[0, 0]];
    let lists = |(count, kinds): (u32, usize)| {
        (0..kinds.pow(count)).map(move |code| {
            let pick = |place| choices[code / kinds.pow(place) % kinds].to_vec();
            spelt(&Vec::from_iter((0..count).map(pick)), 1 + code % 2)
        })
    };
    [(1, 8), (2, 8), (3, 8), (4, 5)].into_iter().flat_map(lists).collect()
}

pub fn random(size: usize, rng: &mut Rng) -> Table {
    let widest = [2, 2, 3, 4, MOST_CONTACTS][rng.usize(..5)];
    let (pool, least) = (size * widest * rng.usize(1..=6) / 3 + 1, rng.usize(..=2));
    let record = |_| (0..rng.usize(least..=widest)).map(|_| rng.usize(..pool)).collect();
    spelt(&(0..size).map(record).collect::<Vec<_>>(), rng.usize(1..=5))
}
