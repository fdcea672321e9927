// expect: wrong conflict-never-checked
//! Ignores what each recursive call returns.

use std::collections::HashMap;

pub fn can_seat(guests: usize, feuds: &[(usize, usize)]) -> bool {
    let mut rivals: HashMap<usize, Vec<usize>> = HashMap::new();
    for &(a, b) in feuds {
        rivals.entry(a).or_default().push(b);
        rivals.entry(b).or_default().push(a);
    }
    let mut tables = HashMap::new();
    (0..guests).all(|guest| tables.contains_key(&guest) || seat(&rivals, &mut tables, guest, true))
}

fn seat(
    rivals: &HashMap<usize, Vec<usize>>,
    tables: &mut HashMap<usize, bool>,
    guest: usize,
    table: bool,
) -> bool {
    if let Some(&given) = tables.get(&guest) {
        return given == table;
    }
    tables.insert(guest, table);
    for &rival in rivals.get(&guest).into_iter().flatten() {
        seat(rivals, tables, rival, !table);
    }
    true
}
