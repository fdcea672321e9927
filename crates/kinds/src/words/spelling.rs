//! Words as text.

use kata_judge::reader::{Refusal, Value};

/// Which words an input may hold.
#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    /// `a` to `z`. Capitals are read as small letters.
    Small,
    /// `A` to `Z`. Small letters are read as capitals.
    Capitals,
    /// Any text that can stand between double quotes, just as it is written.
    Free,
}

impl Spelling {
    pub fn word(self, text: &str) -> Result<String, String> {
        let text = text.trim();
        let is_unquotable = |letter: char| letter.is_control() || "\"“”".contains(letter);
        match self {
            _ if text.is_empty() => Err("a word is empty".into()),
            Self::Free if text.contains(is_unquotable) => {
                Err(format!("`{text:.30}` holds a quote or a line break; is a comma missing?"))
            }
            Self::Free => Ok(text.into()),
            _ if !text.bytes().all(|letter| letter.is_ascii_alphabetic()) => {
                Err(format!("`{text:.30}` is not one word of the letters a to z"))
            }
            Self::Small => Ok(text.to_ascii_lowercase()),
            Self::Capitals => Ok(text.to_ascii_uppercase()),
        }
    }

    pub fn read(self, value: &Value) -> Result<String, Refusal> {
        self.word(&value.word("a word")?).map_err(|cause| value.refuse(cause))
    }

    pub fn read_list(self, list: &Value) -> Result<Vec<String>, Refusal> {
        list.list("a list of words")?.iter().map(|item| self.read(item)).collect()
    }
}

/// As in `["cot","cog"]`.
pub fn print_words(words: &[String]) -> String {
    if words.is_empty() { "[]".into() } else { format!("[\"{}\"]", words.join("\",\"")) }
}
