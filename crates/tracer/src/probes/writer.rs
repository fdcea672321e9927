//! The text of the probes that record steps.

use std::fmt::Write;

use kata_report::OPTIONAL_PROBE;

use super::outline::{Outline, RETURNED, Site};
use super::scope::Scope;

/// What a probe calls the value of the expression that it wraps.
pub const VALUE: &str = "kata_value";

/// A line that may be dropped if it does not compile.
pub fn optional(text: &str) -> String {
    format!("\n{text} {OPTIONAL_PROBE}\n")
}

pub struct Writer<'a> {
    pub outline: &'a mut Outline,
    pub scope: Scope,
}

impl Writer<'_> {
    /// Records a step with the variables that it binds, those that it `changed`, and how its
    /// `condition` came out.
    pub fn step(&mut self, site: Site, changed: &[usize], condition: Option<&str>) -> String {
        let taken = site.take.map_or(0, |_| site.bound.len());
        let start = format!("step({}, {taken})", self.outline.sites.len());
        let mut body = self.values(&[&site.bound, changed].concat());
        body.extend(condition.map(|holds| format!("kata_step.condition({holds});")));
        let function = self.outline.functions.len() - 1;
        self.outline.sites.push(Site { function, scope: self.scope.visible(), ..site });
        probe(&start, &body)
    }

    /// Reads variables again, once a reference to them has ended.
    pub fn refresh(&self, lent: &[usize]) -> String {
        let body = self.values(lent);
        if body.is_empty() { body } else { probe("refresh()", &body) }
    }

    fn values(&self, variables: &[usize]) -> String {
        let (mut text, mut readable) = (String::new(), self.scope.visible());
        readable.push(RETURNED);
        for &id in variables {
            let Some(at) = readable.iter().position(|&other| other == id) else { continue };
            readable.swap_remove(at);
            let name = if id == RETURNED { VALUE } else { &self.outline.variables[id] };
            let show = format!("::kata_recorder::show!(kata_step, {id}, {name});");
            let _ = write!(text, "{}", optional(&show));
        }
        text
    }
}

fn probe(start: &str, body: &str) -> String {
    let some = "::core::option::Option::Some";
    format!(" if let {some}(mut kata_step) = ::kata_recorder::{start} {{ {body} }}; ")
}
