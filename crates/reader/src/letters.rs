//! What characters mean, inside brackets and out.

use crate::refusal::Refusal;

pub const LINE_ENDS: [char; 2] = ['\n', '\r'];
pub const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
/// Wraps a word in Rust, and says nothing about it.
pub const STRING_FROM: &str = "String::from(";

pub fn is_name_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// White space within a line, and the invisible marks that come with text from a web page.
pub fn is_space(letter: char) -> bool {
    (letter.is_whitespace() && !LINE_ENDS.contains(&letter))
        || matches!(letter, '\u{200b}' | '\u{feff}')
}

pub fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(is_space)
}

/// The name or number that `text` starts with, and what follows it.
pub fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|letter| !is_name_letter(letter)).unwrap_or(text.len()))
}

pub fn first_line(text: &str) -> &str {
    &text[..text.find(LINE_ENDS).unwrap_or(text.len())]
}

/// The length of the comment that `text` starts with, or 0.
pub fn comment_bytes(text: &str) -> usize {
    match text.as_bytes() {
        [b'#', ..] | [b'/', b'/', ..] => first_line(text).len(),
        [b'/', b'*', ..] => text[2..].find("*/").map_or(text.len(), |end| end + 4),
        _ => 0,
    }
}

/// The content of the string whose `quote` is at `at`, and the offset after the string.
pub fn quoted(text: &str, at: usize, quote: char) -> Result<(&str, usize), Refusal> {
    let start = at + quote.len_utf8();
    let is_double = |letter: char| matches!(letter, '"' | '“' | '”');
    let closes = |letter: char| QUOTES.contains(&letter) && is_double(letter) == is_double(quote);
    let mut ends = text[start..].match_indices(closes);
    let (length, closing) =
        ends.next().ok_or_else(|| Refusal::at(at, "this quote is never closed"))?;
    Ok((&text[start..start + length], start + length + closing.len()))
}
