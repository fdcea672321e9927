/// Returns how many networks the office has.
///
/// `cabled[a][b]` says whether a cable runs between computers `a` and `b`.
pub fn count_networks(cabled: &[Vec<bool>]) -> usize {
    todo!("count the networks of {} computers", cabled.len())
}
