pub fn call((marks, start, code, alarms): (u8, String, String, Vec<String>)) -> Option<usize> {
    let fewest_clicks: fn(u8, &str, &str, &[String]) -> Option<usize> = super::fewest_clicks;
    fewest_clicks(marks, &start, &code, &alarms)
}
