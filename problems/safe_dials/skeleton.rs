/// Each dial shows a digit below `marks`, and a click turns one dial by one mark. Returns the fewest
/// clicks from `start` to `code` that never show one of `alarms`, or `None` if it cannot be done.
pub fn fewest_clicks(marks: u8, start: &str, code: &str, alarms: &[String]) -> Option<usize> {
    todo!("turn dials of {marks} marks from {start} to {code}, avoiding {alarms:?}")
}
