pub fn call(rows: Vec<Vec<i32>>) -> Vec<Vec<u32>> {
    let hose_lengths: fn(&[Vec<bool>]) -> Vec<Vec<u32>> = super::hose_lengths;
    let flags = |row: Vec<i32>| row.into_iter().map(|cell| cell == 1).collect();
    hose_lengths(&rows.into_iter().map(flags).collect::<Vec<_>>())
}
