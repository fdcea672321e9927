//! Text to put into a source file.

use proc_macro2::Span;
use syn::visit::Visit;

/// At one place, texts stand in the order in which they were added.
#[derive(Default)]
pub struct Edits(Vec<(usize, String)>);

impl Edits {
    pub fn before(&mut self, span: Span, text: impl Into<String>) {
        self.0.push((span.byte_range().start, text.into()));
    }

    pub fn after(&mut self, span: Span, text: impl Into<String>) {
        self.0.push((span.byte_range().end, text.into()));
    }

    /// Inner attributes have to stay first in a function's body.
    pub fn at_top(&mut self, attributes: &[syn::Attribute], block: &syn::Block, text: &str) {
        let inner = attributes.iter().rfind(|it| matches!(it.style, syn::AttrStyle::Inner(_)));
        let open = block.brace_token.span.open();
        self.after(inner.map_or(open, |it| it.bracket_token.span.close()), text);
    }

    pub fn apply(mut self, source: &str) -> String {
        self.0.sort_by_key(|edit| edit.0);
        let (mut result, mut done) = (String::new(), 0);
        for (at, text) in &self.0 {
            result.extend([&source[done..*at], text]);
            done = *at;
        }
        result + &source[done..]
    }
}

/// A lint that the learner denies must not refuse a probe.
impl Visit<'_> for Edits {
    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        if attribute.path().is_ident("deny") || attribute.path().is_ident("forbid") {
            self.after(attribute.bracket_token.span.open(), "cfg_attr(any(), ");
            self.before(attribute.bracket_token.span.close(), ")");
        }
    }
}
