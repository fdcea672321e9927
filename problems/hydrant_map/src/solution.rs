/// Returns, for every block, the lengths of hose that it takes to reach the closest hydrant.
///
/// `town[row][column]` is `true` where a block has a hydrant.
pub fn hose_lengths(town: &[Vec<bool>]) -> Vec<Vec<u32>> {
    todo!("map {} rows", town.len())
}
