use std::borrow::Cow;

use crate::refusal::Refusal;

/// A piece of the input, and the byte offset where it starts.
#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    pub at: usize,
    pub data: Data,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Data {
    Int(i64),
    Word(Box<str>),
    List(Box<[Value]>),
    /// Keys and values, in turn.
    Map(Box<[Value]>),
}

impl Value {
    pub(crate) fn scalar(at: usize, text: &str) -> Self {
        // "0110" may be a row of cells, so it keeps its zeroes.
        let padded = text.len() > 1 && (text.starts_with(['0', '+']) || text.starts_with("-0"));
        let data = match text.parse() {
            Ok(number) if !padded => Data::Int(number),
            _ => Data::Word(text.into()),
        };
        Self { at, data }
    }

    pub fn refuse(&self, cause: impl Into<String>) -> Refusal {
        Refusal::at(self.at, cause)
    }

    pub fn expected(&self, what: &str) -> Refusal {
        let found = match &self.data {
            Data::Int(number) => format!("the number {number}"),
            Data::Word(word) if word.is_empty() => "nothing".into(),
            Data::Word(word) => format!("`{}`", word.chars().take(30).collect::<String>()),
            Data::List(_) => "a list".into(),
            Data::Map(_) => "a map".into(),
        };
        self.refuse(format!("expected {what}, but found {found}"))
    }

    /// `what` completes "expected …", as in "a list of neighbours".
    pub fn list(&self, what: &str) -> Result<&[Value], Refusal> {
        match &self.data {
            Data::List(items) => Ok(items),
            _ => Err(self.expected(what)),
        }
    }

    pub fn number<T: TryFrom<i64>>(&self, what: &str) -> Result<T, Refusal> {
        let number = match &self.data {
            Data::Int(number) => Some(*number),
            Data::Word(word) => whole_number(word.trim()),
            _ => None,
        };
        number.and_then(|number| number.try_into().ok()).ok_or_else(|| self.expected(what))
    }

    pub fn word(&self, what: &str) -> Result<Cow<'_, str>, Refusal> {
        match &self.data {
            Data::Int(number) => Ok(number.to_string().into()),
            Data::Word(word) => Ok(Cow::Borrowed(word)),
            _ => Err(self.expected(what)),
        }
    }

    pub(crate) fn is_collection(&self) -> bool {
        matches!(self.data, Data::List(_) | Data::Map(_))
    }

    /// `null` or `None`, in any letter case.
    pub fn is_null(&self) -> bool {
        matches!(&self.data, Data::Word(word) if ["null", "none"].iter().any(|null| word.eq_ignore_ascii_case(null)))
    }
}

/// Also as Rust writes one, `2_000usize`, and as a program that has only floats does, `2.0`.
pub(crate) fn whole_number(word: &str) -> Option<i64> {
    if !word.starts_with(|letter: char| letter.is_ascii_digit() || "+-".contains(letter)) {
        return None;
    }
    let endings = ["usize", "i32", "u32", "i64", "u64", ".0"];
    let digits = endings.iter().find_map(|end| word.strip_suffix(end)).unwrap_or(word);
    digits.replace('_', "").parse().ok()
}
