/// Returns the villages from which the longest delivery is shortest.
///
/// Each `(a, b)` in `roads` joins village `a` and village `b`.
pub fn depot_sites(villages: usize, roads: &[(usize, usize)]) -> Vec<usize> {
    todo!("choose among {villages} villages joined by {roads:?}")
}
