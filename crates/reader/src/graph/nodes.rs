//! A graph's nodes, whether the text numbers or names them.

use crate::fields::Fields;
use crate::refusal::Refusal;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Nodes {
    pub count: usize,
    /// The number that the text gives to node 0.
    pub first: usize,
    /// Empty if the nodes are numbered.
    pub names: Vec<String>,
    pub(super) noun: String,
    /// The start where none is given, if the text never mentions node 0.
    pub(super) lowest: Option<usize>,
    /// Where a number without a name was taken for the count.
    pub(super) bare_count: Option<usize>,
}

impl Nodes {
    pub fn label(&self, node: usize) -> String {
        self.names.get(node).cloned().unwrap_or_else(|| (node + self.first).to_string())
    }

    /// The node that is written as `text`. Letter case counts only where it tells two names apart.
    pub fn find(&self, text: &str) -> Option<usize> {
        let text = text.trim();
        if self.names.is_empty() {
            let node = text.parse::<usize>().ok()?.checked_sub(self.first);
            return node.filter(|&node| node < self.count);
        }
        let mut alike = (0..self.count).filter(|&node| self.names[node].eq_ignore_ascii_case(text));
        let exact = self.names.iter().position(|name| name == text);
        exact.or_else(|| alike.next().filter(|_| alike.next().is_none()))
    }

    /// The node that `option` gives or else the text does, under one of `names` or with no name.
    /// `flag` is `--from` or `--to`.
    pub fn take_end(
        &self,
        fields: &mut Fields,
        names: &[&str],
        option: Option<&str>,
        flag: &str,
    ) -> Result<Option<usize>, Refusal> {
        let expected = format!("a {} ({})", self.noun, self.range());
        match (fields.take(names), option, self.bare_count) {
            (_, Some(text), _) => {
                let node =
                    self.find(text).ok_or_else(|| format!("{flag} {text} is not {expected}"));
                Ok(Some(node?))
            }
            (Some(value), ..) => {
                let number = value.number::<usize>("").ok();
                let node = self.find(&value.word(&expected)?);
                let node = node.or_else(|| self.find(&number?.to_string()));
                node.map(Some).ok_or_else(|| value.expected(&expected))
            }
            (None, None, Some(at)) => Err(Refusal::at(
                at,
                format!("a value is missing; give each its name, as in `n = …, {} = …`", names[0]),
            )),
            (None, None, None) => Ok(self.lowest.filter(|_| flag == "--from")),
        }
    }

    pub(super) fn range(&self) -> String {
        let (noun, last) = (&self.noun, self.label(self.count.saturating_sub(1)));
        match self.count {
            1 => format!("the only {noun} is {last}"),
            _ if self.names.is_empty() => format!("the {noun}s are {} to {last}", self.first),
            ..=8 => format!("the {noun}s are {}", self.names.join(", ")),
            _ => format!("the {noun}s are {}, … {last}", self.names[..6].join(", ")),
        }
    }
}
