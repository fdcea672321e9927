//! Finds the values in a text that may also hold a title, comments, code and LeetCode's prose.
//!
//! A title is the prose before the first value. Only there is a number passed over, and only if it
//! cannot be a start or an end.

use crate::letters::{
    LINE_ENDS, QUOTES, STRING_FROM, comment_bytes, first_line, is_name_letter, is_space, quoted,
    skip_spaces, split_word,
};
use crate::limits::{MOST_FIELDS, MOST_SPOTS, Spots};
use crate::names::{is_among, is_end_name};
use crate::phrases::{
    BRACKETS, after_type, ends_line, opens_value, refuse_second_example, split_number,
    tells_a_place,
};
use crate::refusal::Refusal;
use crate::value::{Data, Value, whole_number};
use crate::{brackets, lines};

/// A value, and its name if it has one.
pub type Field = (Option<String>, Value);

const STRAY: &str = "belongs to no value; write `name = value`, or put `#` before a remark";

#[derive(Default)]
pub struct Scanner<'a> {
    text: &'a str,
    at: usize,
    spots: Spots,
    /// Set if a graph may be typed one row to a line: the names of the input's values, which are
    /// then no nodes.
    pub graph_names: Option<&'a [&'a str]>,
    /// The last thing on this line was a word, so a number here is part of a sentence.
    in_sentence: bool,
    values: Vec<Field>,
    headings: Vec<Field>,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, spots: Spots) -> Self {
        Self { text, spots, ..Self::default() }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// `rest` is a tail of the text.
    fn go_to(&mut self, rest: &str) {
        self.at = self.text.len() - rest.len();
    }

    fn starts_line(&self) -> bool {
        let before = self.text[..self.at].trim_end_matches(is_space);
        before.is_empty() || before.ends_with(LINE_ENDS)
    }

    fn in_title(&self) -> bool {
        self.values.is_empty()
    }

    /// Returns the values and the headings.
    pub fn scan(mut self) -> Result<(Vec<Field>, Vec<Field>), Refusal> {
        let mut wants_rows = self.graph_names.filter(|_| !lines::has_brackets(self.text));
        while let Some(letter) = self.rest().chars().next() {
            let (rest, comment) = (self.rest(), comment_bytes(self.rest()));
            let field = if comment > 0 || is_space(letter) {
                self.at += comment.max(letter.len_utf8());
                None
            } else if matches!(letter, ']' | '}') {
                return Err(Refusal::at(self.at, format!("this `{letter}` closes nothing")));
            } else if let Some(names) = wants_rows.filter(|_| self.starts_line())
                && let Some(rows) = lines::read(self.text, self.at, names)?
            {
                (self.at, wants_rows) = (rows.end, None);
                Some((rows.name, rows.value))
            } else if let Some(value) = self.nameless_value()? {
                Some((None, value))
            } else if letter.is_numeric() && !self.in_title() {
                return Err(Refusal::at(self.at, format!("this number {STRAY}")));
            } else if is_name_letter(letter) {
                self.word()?
            } else {
                self.in_sentence &= !rest.starts_with(LINE_ENDS);
                self.at += letter.len_utf8();
                None
            };
            if let Some(field) = field {
                if self.values.len() == MOST_FIELDS {
                    return Err(field.1.refuse(
                        "there are too many separate values; is an outer pair of brackets missing?",
                    ));
                }
                self.in_sentence = false;
                self.values.push(field);
            }
        }
        Ok((self.values, self.headings))
    }

    /// A list, or an argument as a call or LeetCode's test case box gives it.
    fn nameless_value(&mut self) -> Result<Option<Value>, Refusal> {
        let rest = self.rest();
        if rest.starts_with(['[', '{']) {
            return self.bracketed().map(Some);
        } else if self.in_sentence {
            return Ok(None);
        } else if self.starts_line() && self.keyed_list().is_some() {
            return self.keyed_lists().map(Some);
        }
        let ends_argument = |after: &str| {
            // A hyphen goes on with a date or a range.
            let has_next = opens_value(after) && !after.starts_with('-');
            ends_line(after) || after.starts_with([',', ';', '#', ')']) || has_next
        };
        if let Some((number, after)) = split_number(rest) {
            if ends_argument(after) && !(self.in_title() && after.starts_with(')')) {
                let value = Value::scalar(self.at, number);
                self.go_to(after);
                return Ok(Some(value));
            }
        } else if let Some(inside) = rest.strip_prefix('(') {
            let first = split_number(inside.strip_prefix('(').unwrap_or(inside));
            if first.is_some_and(|(_, after)| after.starts_with(',')) {
                return self.bracketed().map(Some);
            }
        } else if let Some(quote) = rest.chars().next().filter(|letter| QUOTES.contains(letter))
            && let Ok((word, end)) = quoted(self.text, self.at, quote)
            && !word.is_empty()
            && (!self.in_title() || word.chars().all(is_name_letter))
            && !word.contains(['\n', '\r', '[', '{', '='])
            && let after = skip_spaces(&self.text[end..])
            && (after.starts_with('.') || ends_argument(after))
        {
            return self.value().map(Some);
        }
        Ok(None)
    }

    /// The key and the list of a line such as `0: [1, 4]` or `A: [B]`.
    fn keyed_list(&self) -> Option<(&'a str, &'a str)> {
        let (key, after) = split_word(self.rest());
        let list = skip_spaces(after);
        let list = skip_spaces(list.strip_prefix(':').or(list.strip_prefix("->"))?);
        let is_flat = !list.strip_prefix('[')?.trim_start().starts_with(BRACKETS);
        let is_node = self.graph_names.is_some_and(|names| is_flat && !is_among(key, names));
        (is_node || whole_number(key).is_some()).then_some((key, list))
    }

    /// Such lines make a map without its braces.
    fn keyed_lists(&mut self) -> Result<Value, Refusal> {
        let (at, mut items) = (self.at, Vec::new());
        while let Some((key, list)) = self.keyed_list() {
            if items.len() == 2 * MOST_SPOTS {
                return Err(Refusal::too_large());
            }
            items.push(Value::scalar(self.at, key));
            self.go_to(list);
            items.push(self.bracketed()?);
            loop {
                self.go_to(self.rest().trim_start_matches(',').trim_start());
                match comment_bytes(self.rest()) {
                    0 => break,
                    comment => self.at += comment,
                }
            }
        }
        Ok(Value { at, data: Data::Map(items.into()) })
    }

    /// Passes over a word, and returns the value that it names or is, if any.
    fn word(&mut self) -> Result<Option<Field>, Refusal> {
        let (at, starts_line, in_sentence) = (self.at, self.starts_line(), self.in_sentence);
        let (word, after) = split_word(self.rest());
        let is = |names: &[&str]| is_among(word, names);
        let rest = skip_spaces(after.strip_prefix(QUOTES).unwrap_or(after));
        let labelled = rest.strip_prefix(':').map(skip_spaces);
        self.go_to(after);
        self.in_sentence = true;

        if is(&["output", "expected", "explanation"])
            && (labelled.is_some() || ends_line(rest))
            && !self.in_title()
        {
            // All that follows an example's input is its answer.
            refuse_second_example(self.text, std::mem::replace(&mut self.at, self.text.len()))?;
            return Ok(None);
        } else if after.starts_with('(') || (is(&["input"]) && !rest.starts_with('=')) {
            self.at += usize::from(after.starts_with('('));
            self.in_sentence = false;
            return Ok(None);
        }
        let value = match labelled {
            None => rest.strip_prefix('=').filter(|value| !value.starts_with('=')),
            Some(value) if opens_value(value) => Some(value),
            Some(below) if ends_line(below) => Some(below.trim_start())
                .filter(|_| (starts_line && !is(&["example"])) || is(&["matrix", "edges"]))
                .filter(|below| opens_value(below))
                .filter(|below| {
                    split_number(below).is_none_or(|(_, after)| !after.starts_with([':', '-']))
                }),
            Some(typed) => typed.strip_prefix('=').or_else(|| after_type(typed)),
        };
        if let Some(value) = value {
            self.go_to(value);
            return Ok(Some((Some(word.into()), self.value()?)));
        }

        // A name and its value with no sign between them, as in `k 2` and `from A to B`.
        let next = labelled.unwrap_or(rest);
        let (given, beyond) = split_number(next).unwrap_or_else(|| split_word(next));
        let beyond = skip_spaces(beyond);
        let is_whole = ends_line(beyond) || beyond.starts_with(['#', ',', ';']);
        let is_end = is_end_name(word) && (is_whole || is_end_name(split_word(beyond).0));
        let is_labelled = labelled.is_some() || whole_number(given).is_some();
        let is_heading = starts_line && is_labelled && ends_line(beyond);
        if !given.is_empty() && !in_sentence && (is_end || is_heading) {
            let field = (Some(word.into()), Value::scalar(self.text.len() - next.len(), given));
            self.go_to(beyond);
            if is_end || !self.in_title() {
                return Ok(Some(field));
            }
            self.headings.push(field);
        } else if is_end_name(word) && tells_a_place(after) && !rest.starts_with([',', ')']) {
            let cause = format!("what follows `{word}` {STRAY}");
            return Err(Refusal::at(at, cause));
        } else if !in_sentence && !self.in_title() && (ends_line(rest) || rest.starts_with(',')) {
            // A call's argument may be a variable that was given above.
            let is_variable = self.values.iter().any(|(name, _)| name.as_deref() == Some(word));
            self.in_sentence = false;
            return Ok((!is_variable).then(|| (None, Value::scalar(at, word))));
        }
        Ok(None)
    }

    fn bracketed(&mut self) -> Result<Value, Refusal> {
        let value;
        (value, self.at) = brackets::read(self.text, self.at, self.spots)?;
        Ok(value)
    }

    fn value(&mut self) -> Result<Value, Refusal> {
        self.go_to(self.rest().trim_start().trim_start_matches(STRING_FROM));
        let (start, rest) = (self.at, self.rest());
        if let Some(block) = rest.strip_prefix("\"\"\"") {
            let (content, end) = quoted(self.text, start + 2, '"')?;
            self.go_to(self.text[end..].trim_start_matches('"'));
            return Ok(Value::scalar(self.text.len() - block.len(), content));
        } else if let Some(quote) = rest.chars().next().filter(|letter| QUOTES.contains(letter)) {
            let content;
            (content, self.at) = quoted(self.text, start, quote)?;
            return Ok(Value::scalar(start + quote.len_utf8(), content));
        } else if rest.starts_with('(') {
            return self.bracketed();
        }
        // Either the value itself, or what wraps it, as `Graph::new(vec!` does.
        let ends_word = |letter: char| letter.is_whitespace() || ",;[{`)".contains(letter);
        let (word, after) = rest.split_at(rest.find(ends_word).unwrap_or(rest.len()));
        let after = skip_spaces(after);
        self.go_to(after);
        let is_number = whole_number(word).is_some();
        if !is_number && after.starts_with(BRACKETS) {
            return self.bracketed();
        }
        let mut value = Value::scalar(start, word);
        // A cell without its brackets, as in `start = 3,0`.
        if let Some(second) = after.strip_prefix(',').map(skip_spaces)
            && let Some((number, after)) = split_number(second).filter(|_| is_number)
        {
            let second = Value::scalar(self.text.len() - second.len(), number);
            value = Value { at: start, data: Data::List([value, second].into()) };
            self.go_to(after);
        }
        self.require_end_of_value(is_number).map(|()| value)
    }

    /// A value without quotes or brackets stops at a space or a comma, so more of it would be lost.
    fn require_end_of_value(&self, is_number: bool) -> Result<(), Refusal> {
        let is_gap = |letter| is_space(letter) || ",;`)".contains(letter);
        let next = first_line(self.rest()).trim_start_matches(is_gap);
        let (word, after) = split_word(next.trim_start_matches(QUOTES));
        let after = after.trim_start_matches(QUOTES).trim_start();
        let is_name = word == "let" || (!word.is_empty() && after.starts_with(['=', ':']));
        let is_remark =
            is_number && (comment_bytes(next) > 0 || next.starts_with(char::is_alphabetic));
        if ends_line(next) || is_name || is_remark || next.starts_with(BRACKETS) {
            return Ok(());
        }
        let cause =
            "the value before this seems to go on; write it with no space or comma, or in quotes";
        Err(Refusal::at(self.at + first_line(self.rest()).len() - next.len(), cause))
    }
}
