//! What a solution returns, and what can be wrong with it.

use borsh::BorshDeserialize;
use kata_graph::Coord;
use kata_report::words;
use serde_json::{Value, json};

/// What a solution returns. Its bytes are those that borsh makes of `call`'s result.
pub trait Answer: Sized + 'static {
    fn encode(&self) -> Vec<u8>;
    fn decode(bytes: &[u8]) -> Self;
    /// As Rust would print it, with long lists abridged.
    fn text(&self) -> String;
    fn json(&self) -> Value;
}

/// An answer, or a part of one, as reports show it.
pub trait Shown {
    fn to_text(&self) -> String;
    fn to_json(&self) -> Value;
}

// Listed, and not generic, so that they are optimised here and not compiled in each judge.
macro_rules! answers {
    ($($answer:ty),* $(,)?) => {$(
        impl Answer for $answer {
            fn encode(&self) -> Vec<u8> {
                borsh::to_vec(self).expect("an answer fits in memory")
            }

            fn decode(bytes: &[u8]) -> Self {
                Self::try_from_slice(bytes).expect("the worker sends this exercise's answer")
            }

            fn text(&self) -> String {
                self.to_text()
            }

            fn json(&self) -> Value {
                self.to_json()
            }
        }
    )*};
}

answers!(
    bool,
    i32,
    u32,
    usize,
    String,
    Option<usize>,
    Option<Vec<Coord>>,
    Option<Vec<usize>>,
    Option<(Vec<Coord>, Vec<Coord>)>,
    Vec<i32>,
    Vec<usize>,
    Vec<String>,
    Vec<Vec<i32>>,
    Vec<Vec<u32>>,
    Vec<Vec<String>>,
    Vec<Vec<usize>>,
);

macro_rules! scalars {
    ($($scalar:ty),*) => {$(
        impl Shown for $scalar {
            fn to_text(&self) -> String {
                format!("{self:?}")
            }

            fn to_json(&self) -> Value {
                json!(self)
            }
        }
    )*};
}

scalars!(bool, char, f64, i32, u32, u64, usize, String);

impl Shown for Coord {
    fn to_text(&self) -> String {
        format!("({},{})", self.x, self.y)
    }

    fn to_json(&self) -> Value {
        json!([self.x, self.y])
    }
}

impl<T: Shown> Shown for Vec<T> {
    fn to_text(&self) -> String {
        format!("[{}]", words::abridged(self.len(), ", ", &|index| self[index].to_text()))
    }

    fn to_json(&self) -> Value {
        self.iter().map(T::to_json).collect()
    }
}

impl<T: Shown> Shown for Option<T> {
    fn to_text(&self) -> String {
        self.as_ref().map_or("None".into(), |value| format!("Some({})", value.to_text()))
    }

    fn to_json(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::to_json)
    }
}

impl<A: Shown, B: Shown> Shown for (A, B) {
    fn to_text(&self) -> String {
        format!("({}, {})", self.0.to_text(), self.1.to_text())
    }

    fn to_json(&self) -> Value {
        json!([self.0.to_json(), self.1.to_json()])
    }
}

/// Why an answer is wrong: its first bad step, and the spots to point at.
#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    pub message: String,
    pub spots: Vec<usize>,
}

impl Flaw {
    pub fn at(spots: impl Into<Vec<usize>>, message: impl Into<String>) -> Self {
        Self { message: message.into(), spots: spots.into() }
    }

    pub(crate) fn differs(answer: &str, right: &str) -> Self {
        format!("It returned {answer}, but the answer is {right}.").into()
    }
}

impl<T: Into<String>> From<T> for Flaw {
    fn from(message: T) -> Self {
        Self::at([], message)
    }
}
