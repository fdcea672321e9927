// expect: slow search-per-start
//! Compares each block with each hydrant.

pub fn hose_lengths(town: &[Vec<bool>]) -> Vec<Vec<u32>> {
    let (rows, columns) = (town.len(), town[0].len());
    let blocks = (0..rows * columns).map(|at| (at / columns, at % columns));
    let hydrants: Vec<_> = blocks.filter(|&(r, c)| town[r][c]).collect();
    let closest = |r: usize, c: usize| {
        hydrants.iter().map(|&(y, x)| (r.abs_diff(y) + c.abs_diff(x)) as u32).min().unwrap()
    };
    (0..rows).map(|r| (0..columns).map(|c| closest(r, c)).collect()).collect()
}
