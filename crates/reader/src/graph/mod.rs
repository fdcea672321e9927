//! Reads a graph in any of its usual notations, and gives it in the form that an exercise wants.

mod edges;
mod form;
mod nodes;
mod notation;
mod numberer;

pub use form::{GraphForm, Rows, WrittenEdge};
pub use nodes::Nodes;

use crate::fields::Fields;
use crate::refusal::Refusal;
use crate::source::Source;
use crate::value::Value;
use notation::{Found, Notation};
use numberer::Numberer;

#[derive(Clone, Debug, PartialEq)]
pub struct WrittenGraph {
    pub nodes: Nodes,
    /// In the order of the text. Where edges have no direction, neighbour lists and matrices have
    /// each one both ways, and edge lists have it once.
    pub edges: Vec<WrittenEdge>,
    /// Where the graph starts in the text.
    pub at: usize,
}

/// Returns the text's other values too, for the caller to take and to finish.
pub fn read_graph(source: &Source, form: &GraphForm) -> Result<(WrittenGraph, Fields), Refusal> {
    let (found, mut fields) = Found::in_text(source.text, form)?;
    let mut numberer = Numberer::new(&found, &mut fields, form)?;
    let mut edges = edges::read(&found, form, &mut numberer)?;
    let nodes = numberer.finish()?;

    let is_edge_list = found.notation == Notation::Edges;
    let wants_edge_list = matches!(form.rows, Rows::Pairs | Rows::Weighted);
    let is_two_way = is_two_way(&found, &mut fields, source.text, form)?;
    let reversed = |edge: WrittenEdge| WrittenEdge { from: edge.to, to: edge.from, ..edge };
    if form.backwards {
        edges = edges.into_iter().map(reversed).collect();
    }
    if is_two_way && is_edge_list && (form.directed || !wants_edge_list) {
        let both = |edge: WrittenEdge| {
            [edge, reversed(edge)].into_iter().take(1 + usize::from(edge.from != edge.to))
        };
        edges = edges.into_iter().flat_map(both).collect();
    } else if is_two_way && !is_edge_list && (form.directed || wants_edge_list) {
        require_both_ways(&edges, &nodes)?;
        edges.retain(|edge| form.directed || edge.from <= edge.to);
    }
    Ok((WrittenGraph { nodes, edges, at: found.value.at }, fields))
}

/// Whether the exercise, or else `directed = false` in the text, says that edges go both ways.
fn is_two_way(
    found: &Found,
    fields: &mut Fields,
    text: &str,
    form: &GraphForm,
) -> Result<bool, Refusal> {
    let is =
        |value: &Value, word: &str| value.word("").is_ok_and(|it| it.eq_ignore_ascii_case(word));
    match fields.take_labelled(&["directed"]) {
        Some(value) if is(&value, "false") => Ok(true),
        Some(value) if !is(&value, "true") => Err(value.expected("true or false")),
        Some(value) if !form.directed => Err(value.refuse("this exercise has no one-way edges")),
        None if form.directed && found.notation == Notation::Edges => {
            match text[..found.value.at].to_ascii_lowercase().find("undirected") {
                Some(at) => Err(Refusal::at(
                    at,
                    "edges go one way in this exercise; add `directed = false` to have each both ways",
                )),
                None => Ok(false),
            }
        }
        _ => Ok(!form.directed),
    }
}

fn require_both_ways(edges: &[WrittenEdge], nodes: &Nodes) -> Result<(), Refusal> {
    let mut sorted: Vec<_> = edges.iter().map(|edge| (edge.from, edge.to, edge.weight)).collect();
    sorted.sort_unstable();
    let is_one_way =
        |edge: &&WrittenEdge| sorted.binary_search(&(edge.to, edge.from, edge.weight)).is_err();
    let Some(edge) = edges.iter().find(is_one_way) else {
        return Ok(());
    };
    let [from, to] = [edge.from, edge.to].map(|node| nodes.label(node as usize));
    let cause =
        format!("{from} lists {to}, but {to} has no such edge back, and edges go both ways");
    Err(Refusal::at(edge.at as usize, cause))
}
