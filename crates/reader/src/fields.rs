//! Hands out an input's values by name, or in the order that they were written.

use crate::limits::{MOST_FIELDS, Spots};
use crate::names::is_among;
use crate::refusal::Refusal;
use crate::scanner::{Field, Scanner};
use crate::value::{Data, Value};

/// The values of an input. Take them in the signature's order, since values without a name are
/// handed out in the order that they were written.
#[derive(Debug)]
pub struct Fields {
    pub(crate) values: Vec<Field>,
    /// Lines that are values only if they are asked for, as `k 2` is and `Example 2` is not.
    headings: Vec<Field>,
}

impl Fields {
    pub fn read(text: &str) -> Result<Self, Refusal> {
        Self::read_counting(text, Spots::Unknown)
    }

    /// Refuses too many `spots` as soon as it has counted them, which is far sooner than parsing.
    pub fn read_counting(text: &str, spots: Spots) -> Result<Self, Refusal> {
        Self::scan(Scanner::new(text, spots))
    }

    pub(crate) fn scan(scanner: Scanner) -> Result<Self, Refusal> {
        scanner.scan().map(|(values, headings)| Self { values, headings })
    }

    /// The value under one of `names`, in any letter case.
    pub fn take_named(&mut self, names: &[&str]) -> Option<Value> {
        self.unwrap_object(names);
        position(&self.values, names).map(|index| self.values.remove(index).1)
    }

    /// As [`take_named`](Self::take_named), for a number or a word, which a heading may give.
    pub(crate) fn take_labelled(&mut self, names: &[&str]) -> Option<Value> {
        self.take_named(names)
            .or_else(|| position(&self.headings, names).map(|index| self.headings.remove(index).1))
    }

    /// The value under one of `names`, or else the next without a name.
    pub fn take(&mut self, names: &[&str]) -> Option<Value> {
        if let Some(value) = self.take_labelled(names) {
            return Some(value);
        }
        let index = self.values.iter().position(|(name, _)| name.is_none())?;
        Some(self.values.remove(index).1)
    }

    /// As [`take`](Self::take), and refused if absent. `example` shows how the input is written.
    pub fn require(&mut self, names: &[&str], example: &str) -> Result<Value, Refusal> {
        self.take(names)
            .ok_or_else(|| format!("found no `{}`; write it as in {example}", names[0]).into())
    }

    /// As [`require`](Self::require), for an input's one list or map, whatever it was called.
    pub fn require_list(&mut self, names: &[&str], example: &str) -> Result<Value, Refusal> {
        if let Some(value) = self.take_named(names) {
            return Ok(value);
        }
        match self.values.iter().position(|(_, value)| value.is_collection()) {
            Some(index) => Ok(self.values.remove(index).1),
            None => self.require(names, example),
        }
    }

    /// Refuses what was not taken, since a misspelt name would otherwise change the input unseen.
    pub fn finish(self, example: &str) -> Result<(), Refusal> {
        let Some((name, value)) = self.values.first() else {
            return Ok(());
        };
        Err(value.refuse(match name {
            Some(name) => {
                format!("`{name}` is unknown here, or given twice; write it as in {example}")
            }
            None => format!("this value is one too many; give one input, as in {example}"),
        }))
    }

    /// Opens a JSON object that holds the fields, as in `{"graph": …, "start": 0}`.
    pub(crate) fn unwrap_object(&mut self, names: &[&str]) {
        let [(None, Value { data: Data::Map(items), .. })] = &mut self.values[..] else {
            return;
        };
        if items.len() > 2 * MOST_FIELDS {
            return;
        }
        let keys = items.iter().step_by(2).map(|key| key.word("a name").map(String::from));
        let keys: Vec<_> = keys.collect::<Result<_, _>>().unwrap_or_default();
        if keys.iter().any(|key| is_among(key, names)) {
            let values = std::mem::take(items).into_iter().skip(1).step_by(2);
            self.values = keys.into_iter().map(Some).zip(values).collect();
        }
    }
}

fn position(fields: &[Field], names: &[&str]) -> Option<usize> {
    fields.iter().position(|(name, _)| name.as_deref().is_some_and(|name| is_among(name, names)))
}
