// expect: wrong table-taken-as-map
//! Counts islands of `true` in the table.

pub fn count_networks(cabled: &[Vec<bool>]) -> usize {
    let mut land = cabled.to_vec();
    let mut networks = 0;
    for cell in 0..land.len() * land.len() {
        let (row, column) = (cell / land.len(), cell % land.len());
        networks += usize::from(land[row][column]);
        sink(&mut land, row, column);
    }
    networks
}

fn sink(land: &mut [Vec<bool>], row: usize, column: usize) {
    if row < land.len() && column < land.len() && std::mem::take(&mut land[row][column]) {
        sink(land, row + 1, column);
        sink(land, row.wrapping_sub(1), column);
        sink(land, row, column + 1);
        sink(land, row, column.wrapping_sub(1));
    }
}
