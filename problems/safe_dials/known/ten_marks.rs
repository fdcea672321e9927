// expect: wrong ten-marks-assumed
//! Gives every dial ten marks.

pub fn fewest_clicks(marks: u8, start: &str, code: &str, alarms: &[String]) -> Option<usize> {
    let number = |text: &str| text.parse::<usize>().unwrap();
    let mut is_closed = vec![false; 10_000];
    for alarm in alarms {
        is_closed[number(alarm)] = true;
    }
    let (marks, mut level) = (usize::from(marks.max(10)), vec![number(start)]);
    if std::mem::replace(&mut is_closed[number(start)], true) {
        return None;
    }
    let mut clicks = 0;
    while !level.contains(&number(code)) {
        let mut next_level = Vec::new();
        for setting in level {
            for unit in [1, 10, 100, 1000].into_iter().take(start.len()) {
                let digit = setting / unit % 10;
                for turned in [(digit + 1) % marks, (digit + marks - 1) % marks] {
                    let next = setting - digit * unit + turned * unit;
                    if !std::mem::replace(&mut is_closed[next], true) {
                        next_level.push(next);
                    }
                }
            }
        }
        if next_level.is_empty() {
            return None;
        }
        (level, clicks) = (next_level, clicks + 1);
    }
    Some(clicks)
}
