//! A graph typed without brackets, one row to a line: `0 1`, `A -> B`, `0,1,5` or `0: 1 2`.

use crate::letters::{LINE_ENDS, QUOTES, first_line, is_space, quoted};
use crate::limits::MOST_VALUES;
use crate::names::is_among;
use crate::refusal::Refusal;
use crate::value::{Data, Value, whole_number};

const ARROWS: [&str; 3] = ["->", "→", "=>"];
/// What the first line of a table calls an edge's three parts.
const COLUMNS: [&[&str]; 3] = [
    &["from", "source", "src", "start", "u", "node1"],
    &["to", "target", "dst", "dest", "destination", "end", "v", "node2"],
    &["weight", "w", "cost", "time", "price", "distance", "length"],
];

pub struct Lines {
    /// From a label such as `edges:` on the line above.
    pub name: Option<String>,
    /// A list of rows, or a map if each line is a node and its neighbours.
    pub value: Value,
    pub end: usize,
}

struct Row {
    at: usize,
    items: Vec<Value>,
    /// The first item is followed by a colon or an arrow.
    has_key: bool,
}

impl Row {
    fn is_numbers(&self) -> bool {
        self.items.iter().all(|item| item.number::<i64>("").is_ok())
    }

    fn starts_with(&self, names: &[&str]) -> bool {
        matches!(&self.items[0].data, Data::Word(word) if is_among(word, names))
    }

    /// Which part of an edge each column holds, if this row names them.
    fn columns(&self) -> Option<Vec<usize>> {
        let part = |item: &Value| {
            COLUMNS.iter().position(|names| item.word("").is_ok_and(|word| is_among(&word, names)))
        };
        self.items.iter().map(part).collect::<Option<Vec<_>>>().filter(|parts| parts.len() > 1)
    }

    fn put_in_order(&mut self, columns: &[usize]) {
        if !columns.is_sorted() && columns.len() == self.items.len() {
            let mut parts: Vec<_> = columns.iter().zip(self.items.drain(..)).collect();
            parts.sort_by_key(|part| part.0);
            self.items.extend(parts.into_iter().map(|part| part.1));
        }
    }
}

fn without_comment(line: &str) -> &str {
    let starts = |&at: &usize| matches!(line.as_bytes()[at..], [b'#', ..] | [b'/', b'/', ..]);
    &line[..(0..line.len()).find(starts).unwrap_or(line.len())]
}

pub fn has_brackets(text: &str) -> bool {
    let mut in_comment = false;
    text.split_inclusive(['\n', '\r', '[', '{']).any(|piece| {
        in_comment |= without_comment(piece).len() < piece.len();
        in_comment &= !piece.ends_with(LINE_ENDS);
        !in_comment && piece.ends_with(['[', '{'])
    })
}

/// The items of a line that starts at `at`, or `None` if it gives something a name with `=`.
fn split(line: &str, at: usize) -> Option<Row> {
    let mut row = Row { at, items: Vec::with_capacity(2), has_key: false };
    let is_gap = |letter| is_space(letter) || ",;|()".contains(letter);
    let sign = |rest: &str| [":"].iter().chain(&ARROWS).find(|&sign| rest.starts_with(sign));
    // Where these part the items, a name may have spaces, as New York has.
    let has_signs = line.contains([',', ';', '>', '→']);
    let mut rest = line.trim_start_matches(is_gap);
    while let Some(letter) = rest.chars().next() {
        let start = at + line.len() - rest.len();
        let bytes = if let Some(sign) = sign(rest) {
            if row.has_key || row.items.len() != 1 {
                return None;
            }
            row.has_key = true;
            sign.len()
        } else if QUOTES.contains(&letter) {
            let (content, end) = quoted(rest, 0, letter).ok()?;
            row.items.push(Value::scalar(start, content));
            end
        } else {
            let ends = |&(index, letter): &(usize, char)| match letter {
                ' ' => !has_signs || index == 1 || whole_number(&rest[..index]).is_some(),
                _ if letter.is_ascii_alphanumeric() => false,
                _ => is_gap(letter) || sign(&rest[index..]).is_some(),
            };
            let end = rest.char_indices().find(ends).map_or(rest.len(), |(end, _)| end);
            let word = rest[..end].trim_end();
            if word.contains(['=', '`', '<']) || word.bytes().all(|byte| byte == b'-') {
                return None;
            }
            row.items.push(Value::scalar(start, word));
            word.len()
        };
        rest = rest[bytes..].trim_start_matches(is_gap);
    }
    Some(row)
}

/// The lines from `at` on that are not blank, each with the offset after it.
fn rows(text: &str, mut at: usize) -> impl Iterator<Item = (Option<Row>, usize)> {
    let lines = text[at..].split_inclusive(LINE_ENDS).map(move |line| {
        at += line.len();
        (split(without_comment(first_line(line)), at - line.len()), at)
    });
    lines.filter(|(row, _)| row.as_ref().is_none_or(|row| !row.items.is_empty()))
}

/// Reads the rows that start at `at`, if any do. A line that starts with one of `names` is a
/// value of its own, and no row.
pub fn read(text: &str, at: usize, names: &[&str]) -> Result<Option<Lines>, Refusal> {
    if text[at..].starts_with(LINE_ENDS) {
        return Ok(None);
    }
    let label = first_line(&text[at..]).trim_end().trim_end_matches([':', '=', ' ']);
    let name = is_among(&label.replace(' ', ""), names).then(|| label.replace(' ', ""));
    let mut lines = rows(text, at).skip(usize::from(name.is_some())).peekable();
    let columns = lines.peek().and_then(|(row, _)| row.as_ref()?.columns());
    let is_announced = name.is_some() || columns.is_some();

    let (mut found, mut end, mut values) = (Vec::<Row>::new(), at, 0);
    for (row, after) in lines.skip(usize::from(columns.is_some())) {
        let is_row = |row: &Row| (row.has_key || row.items.len() > 1) && !row.starts_with(names);
        let Some(mut row) = row.filter(is_row) else { break };
        row.put_in_order(columns.as_deref().unwrap_or_default());
        if let [first] = &found[..]
            && !is_announced
            && is_title(first, &row)?
        {
            return Ok(None);
        }
        values += row.items.len() + 1;
        if values > MOST_VALUES {
            return Err(Refusal::too_many_values());
        }
        found.push(row);
        end = after;
    }
    let has_arrow = |row: &Row| ARROWS.iter().any(|arrow| text[row.at..end].contains(arrow));
    let (at, has_keys) = match &found[..] {
        [] => return Ok(None),
        [only] if !is_announced && !only.is_numbers() && !has_arrow(only) => return Ok(None),
        [first, ..] => (first.at, first.has_key),
    };
    if let Some(odd) = found.iter().find(|row| row.has_key != has_keys) {
        return Err(Refusal::at(odd.at, "this line is not written as the one above it is"));
    }
    // `A -> B` is an edge, and `A -> B, C` a list of neighbours, as is `A: B`.
    let is_map =
        has_keys && !(has_arrow(&found[0]) && found.iter().all(|row| row.items.len() == 2));
    let list = |at, items: Vec<Value>| Value { at, data: Data::List(items.into()) };
    let data = match is_map {
        true => {
            let entry = |mut row: Row| [row.items.remove(0), list(row.at, row.items)];
            Data::Map(found.into_iter().flat_map(entry).collect())
        }
        false => Data::List(found.into_iter().map(|row| list(row.at, row.items)).collect()),
    };
    Ok(Some(Lines { name, value: Value { at, data }, end }))
}

/// Two words may be a title or an edge. The line below tells which, unless it is two other words.
fn is_title(first: &Row, below: &Row) -> Result<bool, Refusal> {
    let is_word = |item: &Value| item.number::<i64>("").is_err();
    let is_below = |item: &Value| below.items.iter().any(|other| other.data == item.data);
    if first.is_numbers() || first.items.iter().any(|item| is_word(item) && is_below(item)) {
        return Ok(false);
    } else if first.has_key != below.has_key || below.is_numbers() {
        return Ok(true);
    } else if first.has_key {
        return Ok(false);
    } else if first.items.len() != below.items.len() {
        return Ok(true);
    }
    let is_like_below = first.items.iter().zip(&below.items).all(|(item, other)| {
        let length = |item: &Value| item.word("").map_or(0, |word| word.len());
        is_word(item) == is_word(other) && (!is_word(item) || length(item) == length(other))
    });
    if is_like_below {
        return Ok(false);
    }
    let cause = "this could be a title or an edge; put `#` before a title, or `edges:` on the line above the first edge";
    Err(Refusal::at(first.at, cause))
}
