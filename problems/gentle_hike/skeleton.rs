/// Returns how hard the easiest walk is from the top left square to the bottom right one.
///
/// `altitudes[row][column]` is a square's altitude. A walk is as hard as its worst step.
pub fn easiest_walk(altitudes: &[Vec<u32>]) -> u32 {
    todo!("find the easiest walk over {altitudes:?}")
}
