//! Finds the graph among a text's values, and tells which notation it is in.

use super::form::{GraphForm, Rows};
use crate::fields::Fields;
use crate::limits::Spots;
use crate::names::{END_NAMES, START_NAMES, is_among};
use crate::refusal::Refusal;
use crate::scanner::Scanner;
use crate::value::{Data, Value};

pub const COUNT_NAMES: &[&str] = &["n", "nodes", "vertices", "nodeCount", "numNodes"];
const EDGE_NAMES: &[&str] = &["edges", "edgeList", "links", "connections", "pairs", "arcs"];
const LIST_NAMES: &[&str] =
    &["neighbours", "neighbors", "adj", "adjList", "adjacency", "adjacencyList"];
const MATRIX_NAMES: &[&str] = &["matrix", "adjMatrix", "adjacencyMatrix", "isConnected"];
/// Words that start a line of their own, and so are never taken for a node there.
const OTHER_NAMES: &[&str] = &["graph", "directed", "input", "output", "expected", "example"];

#[derive(Clone, Copy, PartialEq)]
pub enum Notation {
    /// A list of neighbours for each node, in a list or a map.
    Neighbours,
    Edges,
    Matrix,
}

pub struct Found {
    pub value: Value,
    pub notation: Notation,
    /// It was typed one row to a line, so its first row may be the counts of nodes and edges.
    pub is_lines: bool,
}

impl Found {
    pub fn in_text(text: &str, form: &GraphForm) -> Result<(Self, Fields), Refusal> {
        let lists = [form.names, EDGE_NAMES, LIST_NAMES, MATRIX_NAMES, &["graph"]].concat();
        let names =
            [&lists, form.count_names, COUNT_NAMES, START_NAMES, END_NAMES, OTHER_NAMES].concat();
        let mut scanner = Scanner::new(text, Spots::Unknown);
        scanner.graph_names = Some(&names);
        let mut fields = Fields::scan(scanner)?;
        fields.unwrap_object(&lists);

        let is_called = |name: &Option<String>, names: &[&str]| {
            name.as_deref().is_some_and(|name| is_among(name, names))
        };
        let position = |wanted: &dyn Fn(&Option<String>) -> bool| {
            fields.values.iter().position(|(name, value)| value.is_collection() && wanted(name))
        };
        let index = position(&|name| is_called(name, &lists))
            .or_else(|| position(&|name| !is_called(name, &names)));
        let Some(index) = index else {
            return Err(fields.require(form.names, form.example)?.expected("a list"));
        };
        let (name, value) = fields.values.remove(index);
        let is_lines =
            !text[value.at..].starts_with(['[', '{', '(']) || is_tuple_lines(text, &value);
        let name = name.unwrap_or_default();
        let notation = notation(text, &name, &value, is_lines, form)?;
        let is_own = is_among(&name, form.names);
        let has_arrows = form.backwards
            && is_lines
            && ["->", "→", "=>"].iter().any(|arrow| text.contains(arrow));
        if form.backwards && !is_own && (notation != Notation::Edges || has_arrows) {
            return Err(value.refuse(format!(
                "this does not say which {} comes first; write it as in {}",
                form.noun, form.example
            )));
        }
        Ok((Self { value, notation, is_lines }, fields))
    }
}

/// Rows such as `(0, 1)` on lines of their own start where their list does.
fn is_tuple_lines(text: &str, value: &Value) -> bool {
    text[value.at..].starts_with('(')
        && value.list("").is_ok_and(|rows| rows.first().is_some_and(|row| row.at == value.at))
}

fn notation(
    text: &str,
    name: &str,
    value: &Value,
    is_lines: bool,
    form: &GraphForm,
) -> Result<Notation, Refusal> {
    let Data::List(rows) = &value.data else {
        return Ok(Notation::Neighbours);
    };
    let own = match form.rows {
        Rows::Neighbours => Notation::Neighbours,
        Rows::Pairs | Rows::Weighted => Notation::Edges,
        Rows::Matrix => Notation::Matrix,
    };
    let is_own = is_among(name, form.names);
    let mentions = |part: &str| name.to_ascii_lowercase().contains(part);
    if is_own && own != Notation::Neighbours {
        return Ok(own);
    } else if is_among(name, MATRIX_NAMES) || mentions("matrix") {
        return Ok(Notation::Matrix);
    } else if is_among(name, EDGE_NAMES) || mentions("edge") {
        return Ok(Notation::Edges);
    }

    let items = || rows.iter().map(|row| row.list("").unwrap_or_default());
    let is_wide = |width: usize| !rows.is_empty() && items().all(|row| row.len() == width);
    let is_at_most_one = |item: &Value| matches!(item.data, Data::Int(0 | 1));
    let is_matrix = rows.len() > 2 && is_wide(rows.len()) && items().flatten().all(is_at_most_one);
    let is_tuple = |value: &Value| text[value.at..].starts_with('(');
    let is_flat = || items().flatten().all(|item| !item.is_collection());
    let are_tuples = (is_wide(2) || is_wide(3)) && rows.iter().all(is_tuple) && is_flat();
    let lists_itself =
        |(node, row): (usize, &[Value])| row.iter().any(|item| item.data == Data::Int(node as i64));
    let doubt = |other: &str, other_name: &str| {
        let (own, own_name) = match own {
            Notation::Edges => ("edges", form.names[0]),
            _ => ("each node's neighbours", "neighbours"),
        };
        Err(value.refuse(format!(
            "this could be {own} or {other}; put `{own_name} =` or `{other_name} =` before it"
        )))
    };
    if is_among(name, &["neighbours", "neighbors", "adjList", "adjacencyList"]) {
        Ok(Notation::Neighbours)
    } else if is_matrix {
        if own == Notation::Matrix { Ok(own) } else { doubt("a matrix", "matrix") }
    } else if is_among(name, LIST_NAMES) {
        Ok(Notation::Neighbours)
    } else if is_lines && own == Notation::Matrix && is_wide(rows.len()) {
        Ok(own)
    } else if is_lines || (are_tuples && !is_tuple(value)) {
        Ok(Notation::Edges)
    } else if own == Notation::Edges && is_among(name, &["graph"]) && !is_wide(2) && !is_wide(3) {
        Ok(Notation::Neighbours)
    } else if own == Notation::Neighbours
        && (are_tuples || (!is_own && is_wide(2) && items().enumerate().any(lists_itself)))
    {
        doubt("a list of edges", "edges")
    } else {
        Ok(own)
    }
}
