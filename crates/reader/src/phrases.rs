//! What a piece of text outside brackets starts with.

use crate::letters::{LINE_ENDS, QUOTES, is_name_letter, skip_spaces, split_word};
use crate::names::is_among;
use crate::refusal::Refusal;
use crate::value::whole_number;

pub const BRACKETS: [char; 3] = ['[', '{', '('];

/// The whole number that `text` starts with, and what follows it and any spaces.
pub fn split_number(text: &str) -> Option<(&str, &str)> {
    let (_, after) = split_word(text.strip_prefix('-').unwrap_or(text));
    let number = &text[..text.len() - after.len()];
    whole_number(number).map(|_| (number, skip_spaces(after)))
}

pub fn ends_line(text: &str) -> bool {
    text.is_empty() || text.starts_with(LINE_ENDS) || text.starts_with("//")
}

pub fn opens_value(text: &str) -> bool {
    text.starts_with(BRACKETS) || text.starts_with(QUOTES) || split_number(text).is_some()
}

/// What follows a type and its `=`, as in `usize = 1` or `list[int] = [1]`.
pub fn after_type(text: &str) -> Option<&str> {
    let (name, after) = split_word(text.trim_start_matches('&'));
    let plain = ["usize", "i32", "u32", "i64", "int", "str", "String", "Coord", "Graph", "Grid"];
    let is_generic =
        is_among(name, &["vec", "list", "dict", "tuple"]) && after.starts_with(['<', '[']);
    let (head, value) = after.split_at(after.bytes().take(80).position(|byte| byte == b'=')?);
    let is_type = is_generic || (plain.contains(&name) && head.trim().is_empty());
    (is_type && !head.contains(LINE_ENDS)).then(|| &value[1..])
}

/// Whether the words after `from`, `start` or the like give a place, as in "from A to B" and
/// "start at node 3".
pub fn tells_a_place(after: &str) -> bool {
    let near = after.char_indices().take(40).find(|(_, letter)| "\n\r[{=".contains(*letter));
    let near = &after[..near.or(after.char_indices().nth(40)).map_or(after.len(), |(at, _)| at)];
    let words = near.split(|letter| !is_name_letter(letter)).filter(|word| !word.is_empty());
    words.take(3).enumerate().any(|(index, word)| {
        let is_letter = word.len() == 1 && word != "a";
        whole_number(word).is_some() || is_letter || (index == 1 && word == "to")
    })
}

/// Looks through what follows an example's answer, which starts at `at`.
pub fn refuse_second_example(text: &str, at: usize) -> Result<(), Refusal> {
    match text[at..].to_ascii_lowercase().find("input:") {
        Some(next) => {
            Err(Refusal::at(at + next, "a second example starts here; give one at a time"))
        }
        None => Ok(()),
    }
}
