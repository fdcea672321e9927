//! Reads a value through its `Debug`, and stops early where it is large or has a cycle.

use std::fmt::{self, Debug, Write};
use std::panic::{self, AssertUnwindSafe};

/// Ends a text that was cut short.
pub const CUT: char = '…';
pub const MOST_NUMBERS: usize = 5;

/// Whether all of `value` was written. A learner's own `Debug` may panic.
fn write(sink: &mut dyn Write, value: &dyn Debug) -> bool {
    let written = panic::catch_unwind(AssertUnwindSafe(|| write!(sink, "{value:?}")));
    matches!(written, Ok(Ok(())))
}

struct Bounded {
    text: String,
    most: usize,
}

impl Write for Bounded {
    fn write_str(&mut self, part: &str) -> fmt::Result {
        for letter in part.chars() {
            if self.text.len() >= self.most {
                return Err(fmt::Error);
            }
            self.text.push(if letter.is_control() { ' ' } else { letter });
        }
        Ok(())
    }
}

/// One line of about `most` bytes at most.
pub fn text(value: &dyn Debug, most: usize) -> String {
    let mut sink = Bounded { text: String::new(), most };
    if !write(&mut sink, value) {
        sink.text.push(CUT);
    }
    sink.text
}

struct Numbers<'a> {
    found: &'a mut Vec<i32>,
    is_negative: bool,
}

impl Write for Numbers<'_> {
    // `Debug` writes a number's sign, its digits and each bracket by themselves.
    fn write_str(&mut self, part: &str) -> fmt::Result {
        match part.as_bytes() {
            [b'[' | b'{' | b'"' | b'\'', ..] => return Err(fmt::Error),
            [b'0'..=b'9', ..] if self.found.len() > 2 * MOST_NUMBERS => return Err(fmt::Error),
            [b'0'..=b'9', ..] => {
                let number = part.parse().unwrap_or(i32::MAX);
                self.found.push(if self.is_negative { -number } else { number });
            }
            _ => {}
        }
        self.is_negative = part == "-";
        Ok(())
    }
}

/// Adds the numbers in `value` to `found`, unless it holds a collection or text.
pub fn numbers(value: &dyn Debug, found: &mut Vec<i32>) {
    let before = found.len();
    if !write(&mut Numbers { found, is_negative: false }, value) {
        found.truncate(before);
    }
}

#[cfg(test)]
mod tests {
    use std::cmp::Reverse;

    use super::*;

    #[test]
    fn a_long_value_is_cut() {
        assert_eq!(text(&[10, 20, 30], 6), "[10, 2…");
        assert_eq!(text(&[10], 6), "[10]");
    }

    #[test]
    fn numbers_come_from_tuples_and_not_from_collections() {
        let mut found = Vec::new();
        numbers(&Reverse((-3, Some(12), usize::MAX)), &mut found);
        numbers(&(7, vec![8]), &mut found);
        numbers(&"99", &mut found);
        assert_eq!(found, [-3, 12, i32::MAX]);
    }
}
