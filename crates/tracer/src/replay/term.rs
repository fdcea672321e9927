//! A value, read back from its `Debug` text.

use std::fmt;

use kata_recorder::CUT;

/// Deeper than this, a value is a linked structure that nobody reads as text.
const DEEPEST: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    /// A number, a word, a quoted text, or anything that is not laid out as `derive` does it.
    Atom(String),
    Group {
        /// `Some`, a struct's name, or nothing.
        name: String,
        open: char,
        /// Each with its key or field name, if it has one.
        items: Vec<(Option<Term>, Term)>,
    },
}

fn closing(open: char) -> char {
    match open {
        '(' => ')',
        '[' => ']',
        _ => '}',
    }
}

fn read(rest: &mut &str, depth: usize) -> Option<Term> {
    *rest = rest.trim_start();
    let end = match rest.chars().next().filter(|_| depth < DEEPEST)? {
        quote @ ('"' | '\'') => {
            let mut is_escaped = false;
            let is_end = |letter| {
                let was_escaped = is_escaped;
                is_escaped = !was_escaped && letter == '\\';
                !was_escaped && letter == quote
            };
            rest[1..].find(is_end).map_or(rest.len(), |at| at + 2)
        }
        _ => rest.find([',', ':', '(', ')', '[', ']', '{', '}']).unwrap_or(rest.len()),
    };
    let name = rest[..end].trim_end().to_owned();
    *rest = &rest[end..];
    let Some(open) = rest.chars().next().filter(|&next| "([{".contains(next)) else {
        return (!name.is_empty()).then_some(Term::Atom(name));
    };
    let mut items = Vec::new();
    *rest = &rest[1..];
    loop {
        *rest = rest.trim_start_matches([',', ' ']);
        // A text that was cut closes no bracket.
        if let Some(after) = rest.strip_prefix(closing(open)).or(rest.is_empty().then_some("")) {
            *rest = after;
            return Some(tidy(name, open, items));
        }
        let first = read(rest, depth + 1)?;
        items.push(match rest.strip_prefix(':') {
            Some(after) => {
                *rest = after;
                (Some(first), read(rest, depth + 1)?)
            }
            None => (None, first),
        });
    }
}

/// Looks through cells, and sorts sets and maps, whose order differs from run to run.
fn tidy(name: String, open: char, mut items: Vec<(Option<Term>, Term)>) -> Term {
    if ["RefCell", "Cell"].contains(&&*name) && items.len() == 1 {
        return items.remove(0).1;
    }
    if name.is_empty() && open == '{' {
        items.sort_by_cached_key(|(key, value)| {
            let leaves = key.as_ref().unwrap_or(value).leaves().into_iter();
            Vec::from_iter(leaves.map(|leaf| (leaf.parse().unwrap_or(i128::MAX), leaf.to_owned())))
        });
    }
    Term::Group { name, open, items }
}

impl Term {
    pub fn parse(text: &str) -> Self {
        let mut rest = text;
        read(&mut rest, 0).filter(|_| rest.is_empty()).unwrap_or_else(|| Self::Atom(text.into()))
    }

    /// Lists of the bytes of letters become the words that they spell, if `is_wanted`.
    pub fn with_words(self, is_wanted: bool) -> Self {
        let letter = |item: &(_, Term)| item.1.name().parse().ok().filter(u8::is_ascii_alphabetic);
        let word: Option<String> =
            self.items().iter().map(|it| letter(it).map(char::from)).collect();
        match (self, word) {
            (term, _) if !is_wanted => term,
            (term, Some(word)) if term.is_list() && !word.is_empty() => {
                Self::Atom(format!("{word:?}"))
            }
            (Self::Group { name, open, items }, _) => {
                let spelt = |term: Term| term.with_words(true);
                let items = items.into_iter().map(|(key, value)| (key.map(spelt), spelt(value)));
                Self::Group { name, open, items: items.collect() }
            }
            (atom, _) => atom,
        }
    }

    pub fn items(&self) -> &[(Option<Term>, Term)] {
        match self {
            Self::Atom(_) => &[],
            Self::Group { items, .. } => items,
        }
    }

    pub fn name(&self) -> &str {
        let (Self::Atom(name) | Self::Group { name, .. }) = self;
        name
    }

    pub fn field(&self, name: &str) -> Option<&Term> {
        let is_it = |key: &Option<Term>| key.as_ref().is_some_and(|key| key.name() == name);
        self.items().iter().find(|item| is_it(&item.0)).map(|item| &item.1)
    }

    /// Without the `Some`, `Reverse` or other wrappers around it.
    pub fn bare(&self) -> &Term {
        match self {
            Self::Group { open: '(', items, .. } if items.len() == 1 => items[0].1.bare(),
            _ => self,
        }
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Self::Group { open: '[', .. })
    }

    pub fn is_set_or_map(&self) -> bool {
        matches!(self, Self::Group { open: '{', name, .. } if name.is_empty())
    }

    /// A node of a tree or a linked graph, which its `val` names.
    pub fn is_node(&self) -> bool {
        self.field("val").is_some()
    }

    pub fn has_collection(&self) -> bool {
        self.is_list()
            || self.is_set_or_map()
            || !self.is_node() && self.items().iter().any(|item| item.1.has_collection())
    }

    pub fn is_cut(&self) -> bool {
        self.items().last().map_or(self.name().ends_with(CUT), |last| last.1.is_cut())
    }

    /// Its atoms in order, without quotes, keys and field names.
    pub fn leaves(&self) -> Vec<&str> {
        match self {
            Self::Atom(text) => vec![text.trim_matches(['"', '\''])],
            Self::Group { items, .. } => items.iter().flat_map(|item| item.1.leaves()).collect(),
        }
    }

    /// Its numbers, each with the name of its field, or else `name`.
    pub fn numbers<'a>(&'a self, name: &'a str) -> Vec<(&'a str, i32)> {
        let of_item = |(key, value): &'a (Option<Term>, Term)| {
            value.numbers(key.as_ref().map_or(name, Term::name))
        };
        match self {
            Self::Atom(text) => {
                let number = text.parse::<i128>().ok();
                Vec::from_iter(number.map(|it| (name, it.try_into().unwrap_or(i32::MAX))))
            }
            Self::Group { items, .. } => items.iter().flat_map(of_item).collect(),
        }
    }
}

/// As `Debug` has it, but shorter.
impl fmt::Display for Term {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self::Group { name, open, items } = self else {
            let greatest = [i32::MAX as u64, u32::MAX as u64, i64::MAX as u64, u64::MAX];
            let is_greatest = self.name().parse().is_ok_and(|number| greatest.contains(&number));
            return out.write_str(if is_greatest { "MAX" } else { self.name() });
        };
        match (&**name, self.field("val"), self.field("x").zip(self.field("y"))) {
            ("TreeNode", Some(value), _) => return write!(out, "node {value}"),
            ("Coord", _, Some((x, y))) => return write!(out, "({x},{y})"),
            _ => {}
        }
        let gap = if *open == '{' && !name.is_empty() { " " } else { "" };
        write!(out, "{name}{gap}{open}{gap}")?;
        for (index, (key, value)) in items.iter().enumerate() {
            let key = key.as_ref().map_or(String::new(), |key| format!("{key}: "));
            write!(out, "{}{key}{value}", if index == 0 { "" } else { ", " })?;
        }
        if self.is_cut() { Ok(()) } else { write!(out, "{gap}{}", closing(*open)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_shown_shorter_and_sorted() {
        for (debug, shown) in [
            ("{10: [1], 9: []}", "{9: [], 10: [1]}"),
            ("[Some(Coord { x: 1, y: 2 }), None]", "[Some((1,2)), None]"),
            ("Some(RefCell { value: TreeNode { val: 3, left: None } })", "Some(node 3)"),
            (
                "Edge { to: \"a\\\", b]\", cost: 2147483647 }",
                "Edge { to: \"a\\\", b]\", cost: MAX }",
            ),
            ("[[1, 2], [3, …", "[[1, 2], [3, …"),
            ("a ) b: [", "a ) b: ["),
        ] {
            assert_eq!(Term::parse(debug).to_string(), shown);
        }
    }
}
