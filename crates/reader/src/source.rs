use crate::fields::Fields;
use crate::refusal::Refusal;

/// An input's text, and the `--from` and `--to` that override its ends.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    pub text: &'a str,
    pub from: Option<&'a str>,
    pub to: Option<&'a str>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.trim_start_matches('\u{feff}'), from: None, to: None }
    }

    pub fn fields(&self) -> Result<Fields, Refusal> {
        Fields::read(self.text)
    }

    /// For an exercise that has no start or no target.
    pub fn forbid(option: Option<&str>, flag: &str) -> Result<(), Refusal> {
        match option {
            Some(_) => Err(format!("this exercise takes no {flag}").into()),
            None => Ok(()),
        }
    }
}
