//! Reads the edges of each notation.

use super::form::{GraphForm, Rows, WrittenEdge};
use super::notation::{Found, Notation};
use super::numberer::Numberer;
use crate::refusal::Refusal;
use crate::value::{Data, Value};

pub fn read(
    found: &Found,
    form: &GraphForm,
    nodes: &mut Numberer,
) -> Result<Vec<WrittenEdge>, Refusal> {
    let mut reader = Reader { nodes, is_weighted: form.rows == Rows::Weighted, edges: Vec::new() };
    match (&found.value.data, found.notation) {
        (Data::Map(items), _) => reader.map(items.as_chunks().0)?,
        (_, Notation::Neighbours) => {
            reader.lists(found.value.list("a list of neighbour lists")?)?
        }
        (_, Notation::Matrix) => reader.matrix(found.value.list("a matrix")?)?,
        (_, Notation::Edges) => {
            let rows = found.value.list("a list of edges")?;
            let has_header = found.is_lines && reader.nodes.take_header(rows)?;
            reader.edge_list(&rows[usize::from(has_header)..])?;
        }
    }
    Ok(reader.edges)
}

struct Reader<'a, 'b> {
    nodes: &'a mut Numberer<'b>,
    is_weighted: bool,
    edges: Vec<WrittenEdge>,
}

impl Reader<'_, '_> {
    fn push(&mut self, from: u32, to: u32, weight: i32, at: usize) {
        self.edges.push(WrittenEdge { from, to, weight, at: at as u32 });
    }

    /// `edge` is the value that has, or lacks, the `weight`.
    fn weight(&self, weight: Option<&Value>, edge: &Value) -> Result<i32, Refusal> {
        match (weight, self.is_weighted) {
            (None, false) => Ok(1),
            (Some(weight), true) => weight.number("a weight, which is a whole number"),
            (None, true) => Err(edge.refuse("this edge has no weight; write [from, to, weight]")),
            (Some(weight), false) => {
                Err(weight.refuse("this would be a weight, and edges have none in this exercise"))
            }
        }
    }

    fn edge_list(&mut self, rows: &[Value]) -> Result<(), Refusal> {
        let form = if self.is_weighted { "[from, to, weight]" } else { "[from, to]" };
        for row in rows {
            let items = row.list(form)?;
            let ([from, to] | [from, to, _]) = items else {
                let values = if items.len() == 1 { "value" } else { "values" };
                return Err(
                    row.refuse(format!("expected {form}, but found {} {values}", items.len()))
                );
            };
            let (from, to) = (self.nodes.number(from)?, self.nodes.number(to)?);
            self.push(from, to, self.weight(items.get(2), row)?, row.at);
        }
        Ok(())
    }

    fn lists(&mut self, rows: &[Value]) -> Result<(), Refusal> {
        self.nodes.count_rows(rows.len())?;
        (0..).zip(rows).try_for_each(|(from, list)| self.neighbours(from, list))
    }

    /// A node that is only ever a neighbour needs no entry.
    fn map(&mut self, entries: &[[Value; 2]]) -> Result<(), Refusal> {
        let keys = entries.iter().map(|[key, _]| self.nodes.number(key));
        let keys = keys.collect::<Result<Vec<_>, _>>()?;
        let mut has_list = vec![false; keys.iter().max().map_or(0, |&last| last as usize + 1)];
        for (from, [key, list]) in keys.into_iter().zip(entries) {
            if std::mem::replace(&mut has_list[from as usize], true) {
                return Err(key.refuse(format!("node {} has two lists", key.word("")?)));
            } else if !list.is_null() {
                self.neighbours(from, list)?;
            }
        }
        Ok(())
    }

    /// `[1, 2]`, or with weights `[(1, 5), (2, 7)]` or `{1: 5, 2: 7}`.
    fn neighbours(&mut self, from: u32, list: &Value) -> Result<(), Refusal> {
        let mut add = |to: &Value, weight: Option<&Value>| {
            let node = self.nodes.neighbour(from, to)?;
            self.push(from, node, self.weight(weight, to)?, to.at);
            Ok(())
        };
        if let Data::Map(items) = &list.data {
            return items.as_chunks().0.iter().try_for_each(|[to, weight]| add(to, Some(weight)));
        }
        list.list("a node's list of neighbours")?.iter().try_for_each(|item| match &item.data {
            Data::List(pair) if pair.len() == 2 => add(&pair[0], Some(&pair[1])),
            _ => add(item, None),
        })
    }

    /// A 0 stands for no edge.
    fn matrix(&mut self, rows: &[Value]) -> Result<(), Refusal> {
        self.nodes.count_rows(rows.len())?;
        for (from, row) in (0..).zip(rows) {
            let cells = row.list("a row of the matrix")?;
            if cells.len() != rows.len() {
                return Err(row.refuse(format!(
                    "a matrix is square, but this row's length is {} and the number of rows is {}",
                    cells.len(),
                    rows.len()
                )));
            }
            for (to, cell) in (0..).zip(cells) {
                let what = if self.is_weighted { "a weight, or 0 for no edge" } else { "0 or 1" };
                match cell.number(what)? {
                    0 => {}
                    weight if weight == 1 || self.is_weighted => {
                        self.push(from, to, weight, cell.at)
                    }
                    _ => return Err(cell.expected(what)),
                }
            }
        }
        Ok(())
    }
}
