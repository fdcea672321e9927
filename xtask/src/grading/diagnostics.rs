//! The compiler's messages, and what ours add to them.

use serde::Deserialize;

use crate::workspace::Exercise;

/// The crate's root in the graded copy. A learner has no such file.
const ROOT: &str = "src/main.rs";

/// rustc's codes for a library that is missing, damaged or from another compiler.
const BAD_LIBRARY: [&str; 5] = ["E0460", "E0461", "E0463", "E0514", "E0786"];

/// Paths as the compiler prints them for the graded copy, and as a learner knows them.
const PATHS: [(&str, &str); 8] = [
    (r"/src\", "/src/"),
    (r"/solution\", "/solution/"),
    ("src/../", ""),
    (r"src/..\", ""),
    ("solution::kata_call::", ""),
    ("kata_call::", ""),
    ("solution::<impl given::Solution>", "Solution"),
    ("given::Solution", "Solution"),
];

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
    is_primary: bool,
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

    fn is_in(&self, file: &str) -> bool {
        self.spans.iter().any(|span| span.is_primary && span.file_name.ends_with(file))
    }

    /// As against the machine, the libraries or our own lines.
    pub(super) fn is_about_source(&self) -> bool {
        if self.is_in(ROOT) {
            self.is_error() && !BAD_LIBRARY.iter().any(|code| self.has_code(code))
        } else {
            self.points_at(&|_| true) || self.is_about_allocator()
        }
    }

    fn is_about_allocator(&self) -> bool {
        self.message.contains("`#[global_allocator]`")
    }

    pub(super) fn hide_our_parts(&mut self) {
        // An excerpt runs from the line that names its file to the next excerpt or remark.
        let mut is_hidden = false;
        let lines = self.rendered.split_inclusive('\n').filter(|line| {
            if ["-->", ":::", "= ", "note", "help"]
                .iter()
                .any(|it| line.trim_start().starts_with(it))
            {
                is_hidden = line.contains(ROOT);
            }
            !is_hidden
        });
        self.rendered = lines.collect();
        for (printed, known) in PATHS {
            self.rendered = self.rendered.replace(printed, known);
        }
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
        } else if says("valid UTF-8") {
            Some("Save the file as UTF-8.".into())
        } else if self.message.starts_with("couldn't read") || self.has_code("E0583") {
            Some(format!(
                "Only the .rs and .txt files in {} are graded, so a solution can use no other file.",
                exercise.shown_path("src")
            ))
        } else if self.is_about_allocator() {
            Some("The grader measures memory with an allocator of its own, so remove yours.".into())
        } else if self.is_in(ROOT) || self.is_in("call.rs") {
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
