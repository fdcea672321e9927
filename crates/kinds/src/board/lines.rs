//! Tells rows that are typed one to a line from the remarks and `start = …` lines around them.

use std::iter::repeat_n;

use kata_judge::reader::{
    END_NAMES, MOST_SPOTS, Refusal, START_NAMES, is_among, refuse_second_example,
};

const ANSWER_NAMES: &[&str] = &["output", "expected", "explanation"];

/// A row or a title.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// The byte offset of `text` in the whole input.
    pub at: usize,
    pub text: &'a str,
    /// Whether anything but a line end parts it from the one before.
    pub follows_gap: bool,
}

pub struct Lines<'a> {
    pub rows: Vec<Line<'a>>,
    /// The text with spaces in place of all but its named values, so that a refusal still points
    /// at the right place.
    pub values: String,
}

impl<'a> Lines<'a> {
    /// `None` if the board, which is called one of `names`, is given as a value or in brackets.
    pub fn split(text: &'a str, names: &[&str]) -> Result<Option<Self>, Refusal> {
        let (mut rows, mut values) = (Vec::new(), String::new());
        let (mut follows_gap, mut headings) = (false, 0);
        for (at, line) in numbered(text) {
            let label = label(line).map_or(line.trim(), |(name, _)| name);
            if is_among(label, ANSWER_NAMES) && line.contains(':') && !rows.is_empty() {
                refuse_second_example(text, at)?;
                break;
            }
            let is_heading = is_among(label, names) || is_among(label, &["input"]);
            headings += usize::from(is_among(label, names));
            if headings > 1 {
                return Err(Refusal::at(at, "a second grid starts here; give one at a time"));
            }
            let line = without_remark(line);
            let content = match is_heading {
                true => line.split_once(':').map_or("", |(_, rest)| rest.trim_start()),
                false => line,
            };
            let at = at + line.len() - content.len();
            if let Some(value) = as_value(content) {
                let assigned = value.split('=').next().unwrap_or("").to_ascii_lowercase();
                if names.iter().any(|name| assigned.contains(name)) {
                    return Ok(None);
                }
                values.extend(repeat_n(' ', at.saturating_sub(values.len())));
                values += &value;
                values.push('\n');
            } else if content.contains(['[', ']']) {
                return Ok(None);
            } else if !content.chars().all(is_separator) {
                rows.push(Line { at, text: content, follows_gap });
                follows_gap = false;
                // With room for titles. The exact limit is applied to the cells.
                if rows.len() > MOST_SPOTS + 100 {
                    return Err(Refusal::too_large());
                }
                continue;
            }
            follows_gap = true;
        }
        Ok(Some(Self { rows, values }))
    }
}

/// Each line of `text`, after its byte offset.
pub fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    lines.map(move |line| (offset(text, line), line))
}

/// Where `part`, which is a slice of `text`, begins.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

pub fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';' | '"' | '\'' | '`' | '\u{200b}')
}

/// The word before a line's `:`, and what follows that.
fn label(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = line.split_once(':')?;
    Some((name.trim(), rest)).filter(|_| name.trim().chars().all(char::is_alphabetic))
}

/// The line as `name = value`, if it gives one.
fn as_value(line: &str) -> Option<String> {
    let is_named = |name| [START_NAMES, END_NAMES, &["word"]].iter().any(|all| is_among(name, all));
    match (label(line), line.split_once('=')) {
        (Some((name, _)), _) if is_named(name) => Some(line.replacen(':', "=", 1)),
        (_, Some((_, value))) if !value.trim().trim_matches('=').is_empty() => Some(line.into()),
        _ => None,
    }
}

/// `#` may be a wall and `/` may end a row, so a remark has a space before it, and after `# ` a
/// word. A Markdown fence is a remark too.
fn without_remark(line: &str) -> &str {
    let fence = line.trim().strip_prefix("```");
    if fence.is_some_and(|language| language.chars().all(|letter| letter.is_ascii_lowercase())) {
        return "";
    }
    let has_word = |rest: &str| {
        rest.trim_start().chars().take(3).filter(|letter| letter.is_alphabetic()).count() == 3
    };
    let opens_remark = |&at: &usize| {
        let (before, rest) = line.split_at(at);
        before.chars().next_back().is_none_or(char::is_whitespace)
            && (rest.starts_with("//") || rest.strip_prefix("# ").is_some_and(has_word))
    };
    let start = line.match_indices(['#', '/']).map(|(at, _)| at).find(opens_remark);
    start.map_or(line, |start| line[..start].trim_end())
}
