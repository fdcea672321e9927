// expect: panic sentinel-overflow
//! Adds one to a block that has no number yet.

pub fn hose_lengths(town: &[Vec<bool>]) -> Vec<Vec<u32>> {
    let (rows, columns) = (town.len(), town[0].len());
    let mut lengths = vec![vec![u32::MAX; columns]; rows];
    for at in (0..rows * columns).chain((0..rows * columns).rev()) {
        let (r, c) = (at / columns, at % columns);
        if town[r][c] {
            lengths[r][c] = 0;
        }
        for (y, x) in [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)] {
            if y < rows && x < columns {
                lengths[r][c] = lengths[r][c].min(lengths[y][x] + 1);
            }
        }
    }
    lengths
}
