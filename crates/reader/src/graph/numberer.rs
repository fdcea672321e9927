//! Gives each node its number as the edges are read.

use std::collections::{HashMap, HashSet};

use super::form::{GraphForm, Rows};
use super::nodes::Nodes;
use super::notation::{COUNT_NAMES, Found, Notation};
use crate::fields::Fields;
use crate::limits::MOST_SPOTS;
use crate::refusal::Refusal;
use crate::value::{Data, Value};

pub struct Numberer<'a> {
    form: &'a GraphForm<'a>,
    at: usize,
    nodes: Nodes,
    /// `nodes.count` is settled, and does not grow as nodes are met.
    is_counted: bool,
    by_name: HashMap<String, u32>,
    small_names: HashSet<String>,
    /// Which numbered nodes have been met, while the count is not settled.
    met: Vec<bool>,
}

impl<'a> Numberer<'a> {
    /// Takes the count of the nodes, or the list of their names, from `fields`.
    pub fn new(found: &Found, fields: &mut Fields, form: &'a GraphForm) -> Result<Self, Refusal> {
        let nodes = Nodes { first: form.first, noun: form.noun.into(), ..Nodes::default() };
        let (at, by_name, met) = (found.value.at, HashMap::new(), Vec::new());
        let small_names = HashSet::new();
        let mut this = Self { form, at, nodes, is_counted: false, by_name, small_names, met };
        let names = [form.count_names, COUNT_NAMES].concat();
        let mut count = fields.take_labelled(&names);
        let bare = fields.values.iter().find(|(name, _)| name.is_none()).map(|(_, value)| value.at);
        if let Some(bare) = bare.filter(|_| count.is_none()) {
            let is_edge_list = found.notation == Notation::Edges;
            if is_edge_list && (!form.count_names.is_empty() || (bare < at && found.is_lines)) {
                count = fields.take(&[]);
                this.nodes.bare_count = Some(bare).filter(|_| !found.is_lines);
            } else if bare < at {
                let cause = "this could be the count or a start; put `n =` or `start =` before it";
                return Err(Refusal::at(bare, cause));
            }
        }
        match count {
            Some(Value { data: Data::List(names), .. }) => {
                for name in &names {
                    if this.name(name)? as usize + 1 != this.nodes.count {
                        return Err(name.refuse(format!("this {} is listed twice", form.noun)));
                    }
                }
                this.is_counted = true;
            }
            Some(count) => this.set_count(&count)?,
            None => {}
        }
        Ok(this)
    }

    fn set_count(&mut self, value: &Value) -> Result<(), Refusal> {
        let expected = format!("the number of {}s, which is at least 1", self.form.noun);
        match value.number(&expected)? {
            0 => Err(value.expected(&expected)),
            count => self.count_rows(count),
        }
    }

    /// Settles the count, as a list with a row for each node does.
    pub fn count_rows(&mut self, count: usize) -> Result<(), Refusal> {
        if count > MOST_SPOTS {
            return Err(Refusal::too_large());
        } else if self.is_counted && count != self.nodes.count {
            let (noun, given) = (self.form.noun, self.nodes.count);
            let cause = format!(
                "this has {count} rows, one for each {noun}, but the count is {given}; if it is a list of edges, put `edges =` before it"
            );
            return Err(Refusal::at(self.at, cause));
        }
        (self.nodes.count, self.is_counted) = (count, true);
        Ok(())
    }

    /// Whether the first of `rows` is `n m`, the counts of nodes and edges. If so, it is taken.
    pub fn take_header(&mut self, rows: &[Value]) -> Result<bool, Refusal> {
        let [first, edges @ ..] = rows else { return Ok(false) };
        let ([count, stated], false) = (first.list("")?, self.is_counted) else { return Ok(false) };
        let (Ok(n), Ok(m)) = (count.number::<usize>(""), stated.number::<usize>("")) else {
            return Ok(false);
        };
        let ends = || edges.iter().flat_map(|row| row.list("").unwrap_or_default().iter().take(2));
        let numbers = || ends().filter_map(|end| end.number::<usize>("").ok());
        let (lowest, highest) = (numbers().min(), numbers().max());
        let is_from_one = lowest != Some(0) && highest == Some(n);
        let is_above_all = highest.is_none_or(|highest| highest < n);
        let is_no_edge =
            self.form.rows == Rows::Weighted || (highest.is_none() && !edges.is_empty());
        if !is_no_edge && m != edges.len() && (edges.is_empty() || !is_above_all) {
            return Ok(false);
        } else if m != edges.len() {
            let (lines, noun) = (edges.len(), self.form.noun);
            return Err(first.refuse(format!(
                "if this line counts {noun}s and edges, it says {m} edges where there are {lines}; if it is an edge, put `n =` and the number of {noun}s above it"
            )));
        } else if !is_no_edge && (n == 0 || !(is_above_all || is_from_one)) {
            return Ok(false);
        }
        self.set_count(count)?;
        // Such lists often count from 1, or from 0, whatever the exercise does.
        if is_from_one && self.form.first == 0 && self.form.rows == Rows::Neighbours {
            (self.nodes.count, self.nodes.lowest) = (n + 1, Some(1));
        } else if is_from_one || lowest == Some(0) {
            self.nodes.first = usize::from(is_from_one);
        }
        Ok(true)
    }

    fn name(&mut self, value: &Value) -> Result<u32, Refusal> {
        let word = value.word(&format!("a {}", self.form.noun))?;
        let name = word.trim();
        if let Some(&node) = self.by_name.get(name) {
            return Ok(node);
        } else if name.is_empty() || (self.is_counted && self.nodes.names.len() == self.nodes.count)
        {
            return Err(self.unknown(value));
        } else if self.nodes.names.len() == MOST_SPOTS {
            return Err(Refusal::too_large());
        }
        let node = self.nodes.names.len() as u32;
        self.by_name.insert(name.into(), node);
        self.nodes.names.push(name.into());
        self.nodes.count = self.nodes.count.max(self.nodes.names.len());
        Ok(node)
    }

    fn unknown(&self, value: &Value) -> Refusal {
        match self.is_counted {
            true => value.expected(&format!("a {} ({})", self.form.noun, self.nodes.range())),
            false => {
                value.expected(&format!("a {}'s number, from {}", self.form.noun, self.form.first))
            }
        }
    }

    /// The first node decides whether all are numbered or named.
    pub fn number(&mut self, value: &Value) -> Result<u32, Refusal> {
        let is_name =
            matches!(&value.data, Data::Word(word) if word.trim().starts_with(char::is_alphabetic));
        if !self.nodes.names.is_empty() || (is_name && self.met.is_empty()) {
            let known = self.nodes.names.len();
            let node = self.name(value)?;
            // Unless `nodes` lists it, such a name is more likely a slip than a node.
            let name = &self.nodes.names[node as usize];
            let mut is_odd =
                || value.number::<i64>("").is_ok() || !self.small_names.insert(name.to_lowercase());
            if node as usize == known && is_odd() {
                return Err(value.refuse(format!("`{name:.30}` is a number among names, or differs from a name only in letter case; if that is meant, list them all, as in `nodes = [A, a, 1]`")));
            }
            return Ok(node);
        }
        let number = match value.data {
            Data::Int(number) => usize::try_from(number).ok(),
            _ => value.number("").ok(),
        };
        let node = number.and_then(|number| number.checked_sub(self.nodes.first));
        let node = node.filter(|&node| node < self.nodes.count || !self.is_counted);
        let node = node.ok_or_else(|| self.unknown(value))?;
        if node >= MOST_SPOTS {
            return Err(Refusal::too_large());
        }
        if node >= self.met.len() {
            self.met.resize(node + 1, false);
        }
        self.met[node] = true;
        Ok(node as u32)
    }

    pub fn neighbour(&mut self, from: u32, value: &Value) -> Result<u32, Refusal> {
        if self.nodes.names.is_empty() && self.met.is_empty() {
            // A row's place in a list is its number, so its neighbours are numbers too.
            self.met.push(false);
        }
        self.number(value).map_err(|refusal| match value.data {
            Data::Int(to @ 0..) if self.is_counted => {
                let (noun, from) = (self.form.noun, self.nodes.label(from as usize));
                value.refuse(format!(
                    "{noun} {from} has an edge to {to}, but {}",
                    self.nodes.range()
                ))
            }
            _ => refusal,
        })
    }

    pub fn finish(mut self) -> Result<Nodes, Refusal> {
        let (form, nodes) = (self.form, &mut self.nodes);
        let refuse = |cause: String| Err(Refusal::at(self.at, cause));
        if !nodes.names.is_empty() && nodes.names.len() < nodes.count {
            let (noun, count, named) = (form.noun, nodes.count, nodes.names.len());
            return refuse(format!(
                "the count is {count}, but {named} {noun}s are named; list them all, as in `nodes = [A, B, C]`"
            ));
        } else if !self.is_counted && nodes.names.is_empty() {
            nodes.count = self.met.len();
            nodes.lowest = self.met.iter().position(|&met| met).filter(|&node| node > 0);
            // A search never meets a node that nothing mentions, but a count of nodes would.
            let missing = self.met.iter().position(|&met| !met);
            if let Some(node) = missing.filter(|_| form.rows != Rows::Neighbours) {
                let (noun, node) = (form.noun, nodes.label(node));
                return refuse(format!(
                    "{noun} {node} is in no edge; {noun}s are numbered from {}, and `n =` says how many there are",
                    form.first
                ));
            }
        }
        if nodes.count == 0 && !form.may_be_empty {
            return refuse(format!(
                "the graph has no {}s; write it as in {}",
                form.noun, form.example
            ));
        } else if nodes.first != form.first && nodes.names.is_empty() {
            nodes.names = (0..nodes.count).map(|node| nodes.label(node)).collect();
        }
        Ok(Nodes { first: form.first, ..self.nodes })
    }
}
