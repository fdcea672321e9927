// expect: slow linear-scan
//! Looks for an unseated guest from the top of the list each time.

pub fn can_seat(guests: usize, feuds: &[(usize, usize)]) -> bool {
    let mut rivals = vec![Vec::new(); guests];
    for &(a, b) in feuds {
        rivals[a].push(b);
        rivals[b].push(a);
    }
    let mut table: Vec<Option<bool>> = vec![None; guests];
    while let Some(first) = table.iter().position(Option::is_none) {
        table[first] = Some(true);
        let mut stack = vec![first];
        while let Some(guest) = stack.pop() {
            for &rival in &rivals[guest] {
                if table[rival].is_none() {
                    table[rival] = table[guest].map(|side| !side);
                    stack.push(rival);
                } else if table[rival] == table[guest] {
                    return false;
                }
            }
        }
    }
    true
}
