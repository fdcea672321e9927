/// Why an input is not accepted.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    /// A byte offset into the text.
    pub at: Option<usize>,
    pub cause: String,
}

impl Refusal {
    pub fn at(offset: usize, cause: impl Into<String>) -> Self {
        Self { at: Some(offset), cause: cause.into() }
    }

    pub fn too_large() -> Self {
        Self::from("it has more than 2,000,000 nodes or cells, which is the limit")
    }

    pub(crate) fn too_many_values() -> Self {
        Self::from("it has more than 16,000,000 values, which is the limit")
    }

    /// The cause, after its line and column in `text`.
    pub fn describe(&self, text: &str) -> String {
        let Some(before) = self.at.and_then(|at| text.get(..at)) else {
            return self.cause.clone();
        };
        let line = before.matches(['\n', '\r']).count() - before.matches("\r\n").count() + 1;
        let column = before.rsplit(['\n', '\r']).next().map_or(0, |line| line.chars().count()) + 1;
        format!("line {line}, column {column}: {}", self.cause)
    }
}

impl<T: Into<String>> From<T> for Refusal {
    fn from(cause: T) -> Self {
        Self { at: None, cause: cause.into() }
    }
}
