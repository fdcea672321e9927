//! The places where probes stand, and the variables that they read. A probe gives only indices.

use std::ops::RangeInclusive;

/// The variable that stands for what a function returns.
pub const RETURNED: usize = 0;

pub struct Outline {
    pub sites: Vec<Site>,
    /// Their names.
    pub variables: Vec<String>,
    pub functions: Vec<Function>,
}

impl Default for Outline {
    fn default() -> Self {
        Self { sites: Vec::new(), variables: vec![String::new()], functions: Vec::new() }
    }
}

pub struct Function {
    pub name: String,
    pub file: usize,
    pub lines: RangeInclusive<usize>,
}

#[derive(Default)]
pub struct Site {
    pub function: usize,
    pub line: usize,
    pub role: Role,
    /// The variables that the step declares.
    pub bound: Vec<usize>,
    /// All that can be named after it, the oldest first.
    pub scope: Vec<usize>,
    pub take: Option<Take>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    #[default]
    Statement,
    Entry,
    /// The start of a turn of a loop that is inside this many others.
    Turn(usize),
}

/// How a step gets the next node or cell to work on, the surest sign of a search last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Take {
    Read,
    Recursion,
    Pop,
}

impl Outline {
    /// Whether a variable that the site `binder` binds is in scope at `site`, or is shadowed there.
    pub fn is_under(&self, site: &Site, binder: usize) -> bool {
        let hides =
            |it: usize, bound: usize| it >= bound && self.variables[it] == self.variables[bound];
        self.sites[binder].bound.iter().any(|&bound| site.scope.iter().any(|&it| hides(it, bound)))
    }
}
