//! The compiler's messages, and what ours add to them.

use serde::Deserialize;

use crate::workspace::Exercise;

/// One of rustc's JSON messages.
#[derive(Debug, Default, Deserialize)]
pub struct Diagnostic {
    #[serde(default, deserialize_with = "or_default")]
    pub rendered: String,
    pub message: String,
    pub code: Option<ErrorCode>,
    pub spans: Vec<Span>,
    pub children: Vec<Diagnostic>,
    level: String,
}

#[derive(Debug, Deserialize)]
pub struct ErrorCode {
    /// As in "E0308".
    pub code: String,
}

#[derive(Debug, Deserialize)]
pub struct Span {
    pub file_name: String,
    pub byte_end: usize,
    pub line_start: usize,
    expansion: Option<Box<Expansion>>,
}

#[derive(Debug, Deserialize)]
struct Expansion {
    span: Span,
}

impl Span {
    /// Itself, and the uses of the macros that it is inside.
    pub(super) fn with_call_sites(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |inner| Some(&inner.expansion.as_ref()?.span))
    }
}

fn or_default<'de, D: serde::Deserializer<'de>>(text: D) -> Result<String, D::Error> {
    Option::deserialize(text).map(Option::unwrap_or_default)
}

impl Diagnostic {
    /// An error that the compiler did not raise.
    pub(super) fn error(message: String) -> Self {
        let rendered = format!("error: {message}\n");
        Self { rendered, message, level: "error".into(), ..Self::default() }
    }

    pub(super) fn is_error(&self) -> bool {
        self.level == "error"
    }

    pub(super) fn has_code(&self, code: &str) -> bool {
        self.code.as_ref().is_some_and(|own| own.code == code)
    }

    /// Whether it or one of its notes points at such a place.
    pub(super) fn points_at(&self, is_place: &dyn Fn(&Span) -> bool) -> bool {
        self.spans.iter().any(is_place) || self.children.iter().any(|note| note.points_at(is_place))
    }

    /// The rule of ours that this error comes from, where the compiler cannot know of it.
    pub(super) fn rule(&self, exercise: &Exercise) -> Option<String> {
        let says = |text: &str| self.rendered.contains(text);
        if says("unlinked crate") || self.has_code("E0463") {
            Some(
                "If that is the name of a crate: a solution may use only the standard library and \
                 `kata_graph`, whatever Cargo.toml lists."
                    .into(),
            )
        } else if self.message.starts_with("couldn't read") || self.has_code("E0583") {
            Some(format!(
                "Only the .rs and .txt files in {} are graded, so a solution can use no other file.",
                exercise.shown_path("src")
            ))
        } else if self.message.contains("`#[global_allocator]`") {
            Some("The grader measures memory with an allocator of its own, so remove yours.".into())
        } else if self.spans.iter().any(|span| span.file_name.ends_with("call.rs")) {
            Some(format!(
                "The grader calls your function as the stub declares it: see {}. If you have edited \
                 call.rs, `cargo xtask reset {}` repairs it.",
                exercise.shown_path("skeleton.rs"),
                exercise.name
            ))
        } else {
            None
        }
    }
}
