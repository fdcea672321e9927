/// Returns whether all the guests can be seated at the two tables.
///
/// Each `(a, b)` in `feuds` is two guests who must not share a table.
pub fn can_seat(guests: usize, feuds: &[(usize, usize)]) -> bool {
    todo!("seat {guests} guests in spite of {feuds:?}")
}
