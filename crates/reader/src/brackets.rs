//! Reads one bracketed value, as JSON, Python or Rust spells it.

use crate::letters::{LINE_ENDS, QUOTES, STRING_FROM, comment_bytes, is_space, quoted};
use crate::limits::{MOST_DEPTH, MOST_SPOTS, MOST_VALUES, Spots};
use crate::refusal::Refusal;
use crate::value::{Data, Value};

/// Code that only wraps a value, and says nothing about it.
const WRAPPERS: [&str; 6] = ["vec!", "&", ".to_string()", ".to_owned()", ".to_vec()", ".into()"];
/// Calls that stand for their one argument.
const CALLS: [&str; 2] = [STRING_FROM, "Some("];
const EMPTY_LISTS: [&str; 2] = ["Vec::new()", "set()"];

/// Reads the value whose bracket is at `start`, and returns the offset after it too.
pub fn read(text: &str, start: usize, spots: Spots) -> Result<(Value, usize), Refusal> {
    let mut parser = Parser { text, at: start, spots, items: Vec::new(), lists: 0, scalars: 0 };
    Ok((parser.value(0)?, parser.at))
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    spots: Spots,
    /// The items of every open bracket, so that a list is allocated once, at its final size.
    items: Vec<Value>,
    lists: usize,
    scalars: usize,
}

impl Parser<'_> {
    /// Goes to the next letter that means something, and returns it.
    fn next_letter(&mut self) -> Option<char> {
        loop {
            let rest = &self.text[self.at..];
            self.at += match rest.chars().next()? {
                letter @ ('0'..='9' | ',' | '[' | ']') => return Some(letter),
                letter if is_gap(letter) => letter.len_utf8(),
                letter => match ignored_bytes(rest) {
                    0 => return Some(letter),
                    bytes => bytes,
                },
            };
        }
    }

    fn skip(&mut self, choices: &[&str]) -> bool {
        let found = choices.iter().find(|&choice| self.text[self.at..].starts_with(choice));
        self.at += found.map_or(0, |choice| choice.len());
        found.is_some()
    }

    fn misplaced(&self) -> Refusal {
        Refusal::at(self.at, "a comma or a bracket is missing or out of place here")
    }

    fn value(&mut self, depth: usize) -> Result<Value, Refusal> {
        let letter = self.next_letter();
        let at = self.at;
        match letter {
            Some('[') => self.list(']', depth),
            Some('(') => self.list(')', depth),
            Some('{') => self.list('}', depth),
            Some('0'..='9') => self.word(),
            Some(quote) if QUOTES.contains(&quote) => {
                let content;
                (content, self.at) = quoted(self.text, at, quote)?;
                self.scalars += 1;
                Ok(Value::scalar(at, content))
            }
            _ if self.skip(&EMPTY_LISTS) => Ok(Value { at, data: Data::List([].into()) }),
            _ if self.skip(&CALLS) => {
                self.at -= 1;
                match self.list(')', depth)?.data {
                    Data::List(items) if items.len() == 1 => Ok(items.into_vec().remove(0)),
                    _ => Err(Refusal::at(at, "this must hold one value")),
                }
            }
            _ => self.word(),
        }
    }

    /// A number or a word without quotes, which may have spaces in it.
    fn word(&mut self) -> Result<Value, Refusal> {
        let rest = &self.text[self.at..];
        let mut end = 0;
        for (index, letter) in rest.char_indices() {
            let ends_word = match letter {
                ',' | '，' | ':' | '[' | ']' | '(' | ')' | '{' | '}' => true,
                '0'..='9' => false,
                '#' if index == end => false,
                _ if is_gap(letter) => continue,
                _ => QUOTES.contains(&letter) || ignored_bytes(&rest[index..]) > 0,
            };
            if ends_word {
                break;
            }
            end = index + letter.len_utf8();
        }
        if end == 0 {
            return Err(self.misplaced());
        }
        let value = Value::scalar(self.at, &rest[..end]);
        self.at += end;
        self.scalars += 1;
        Ok(value)
    }

    /// A list, a tuple, a set or a map.
    fn list(&mut self, closing: char, depth: usize) -> Result<Value, Refusal> {
        let (at, first) = (self.at, self.items.len());
        if depth == MOST_DEPTH {
            return Err(Refusal::at(at, format!("brackets nest more than {MOST_DEPTH} deep")));
        }
        self.at += 1;
        self.lists += 1;
        let (mut is_map, mut wants_comma, mut count) = (false, false, 0);
        loop {
            match self.next_letter() {
                None => {
                    let cause = format!("this bracket is never closed with `{closing}`");
                    return Err(Refusal::at(at, cause));
                }
                Some(letter) if letter == closing => break,
                Some(letter @ (']' | ')' | '}')) => {
                    let cause = format!("expected `{closing}`, but found `{letter}`");
                    return Err(Refusal::at(self.at, cause));
                }
                Some(comma @ (',' | '，')) if wants_comma => self.at += comma.len_utf8(),
                _ if wants_comma => return Err(self.misplaced()),
                _ => {
                    let item = self.value(depth + 1)?;
                    self.items.push(item);
                    let has_colon = closing == '}' && self.next_letter() == Some(':');
                    if count > 0 && has_colon != is_map {
                        return Err(self.misplaced());
                    }
                    is_map = has_colon;
                    if is_map {
                        self.at += 1;
                        let item = self.value(depth + 1)?;
                        self.items.push(item);
                    }
                    count += 1;
                    self.check_size(count)?;
                }
            }
            wants_comma = !wants_comma;
        }
        self.at += 1;
        let items = match depth {
            0 => std::mem::take(&mut self.items).into(),
            _ => self.items.split_off(first).into(),
        };
        Ok(Value { at, data: if is_map { Data::Map(items) } else { Data::List(items) } })
    }

    /// `count` is the length so far of the list that is being read.
    fn check_size(&self, count: usize) -> Result<(), Refusal> {
        // The exact limit is the exercise's to apply: a JSON object holds names and ends as well.
        let spots = match self.spots {
            Spots::Lists => count.min(self.lists),
            Spots::Scalars => self.scalars,
            Spots::Unknown => 0,
        };
        if spots > MOST_SPOTS + 100 {
            Err(Refusal::too_large())
        } else if self.lists + self.scalars > MOST_VALUES {
            Err(Refusal::too_many_values())
        } else {
            Ok(())
        }
    }
}

fn is_gap(letter: char) -> bool {
    is_space(letter) || LINE_ENDS.contains(&letter)
}

/// The length of the comment or the wrapper at the start of `rest`, or 0.
fn ignored_bytes(rest: &str) -> usize {
    match rest.as_bytes() {
        // A wall, as in `[S.#, #.E]` or `[., #, .]`.
        [b'#', b'#' | b'.', ..] | [b'#', b'S' | b'E', b'#' | b'.' | b',' | b']', ..] => 0,
        [b'#', ..] if rest[1..].trim_start_matches(is_space).starts_with([',', ']']) => 0,
        [b'#' | b'/', ..] => comment_bytes(rest),
        [b'v' | b'V' | b'&' | b'.', ..] => {
            let starts = |wrapper: &&str| {
                rest.get(..wrapper.len()).is_some_and(|head| head.eq_ignore_ascii_case(wrapper))
            };
            WRAPPERS.into_iter().find(starts).map_or(0, str::len)
        }
        _ => 0,
    }
}
