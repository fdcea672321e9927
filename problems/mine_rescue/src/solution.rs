/// Returns how many minutes the team needs to get from `'S'` to `'E'`.
///
/// `plan[row][column]` is one of those, `'.'` for clear floor or `'#'` for rubble.
pub fn rescue_minutes(plan: &[Vec<char>], charges: usize) -> Option<usize> {
    todo!("cross {plan:?} with {charges} charges")
}
