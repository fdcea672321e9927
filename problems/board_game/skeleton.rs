/// Returns how few turns it can take to get from square 1 to the last of the `squares`.
///
/// A counter that lands on the first square of one of the `arrows` is carried to its second.
pub fn luckiest_game(squares: usize, arrows: &[(usize, usize)]) -> Option<usize> {
    todo!("play on {squares} squares with the arrows {arrows:?}")
}
