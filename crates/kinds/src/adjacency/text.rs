//! Adjacency lists as text and as a picture.

use kata_graph::Graph;
use kata_judge::prelude::*;
use kata_judge::reader::{GraphForm, Rows, WrittenGraph};

use super::query::Query;

pub fn query(written: WrittenGraph, ends: [usize; 2]) -> Query {
    let edges = written.edges.iter().map(|edge| (edge.from as usize, edge.to as usize));
    let graph = Graph::from_edges(written.nodes.count, &edges.collect::<Vec<_>>());
    Query { names: written.nodes.names, ..Query::of_graph(graph, ends) }
}

/// A node as a text gives it.
pub fn node(input: &Query, form: &GraphForm, node: usize) -> String {
    let quoted = |name: &String| kata_judge::Json::from(name.as_str()).to_string();
    input.names.get(node).map_or_else(|| (node + form.first).to_string(), quoted)
}

pub fn matrix(graph: &Graph) -> Vec<Vec<bool>> {
    let row = |from: usize| {
        let mut row = vec![false; graph.node_count()];
        graph[from].iter().for_each(|&to| row[to] = true);
        row
    };
    (0..graph.node_count()).map(row).collect()
}

fn joined(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(",")
}

pub fn print(input: &Query, form: &GraphForm) -> String {
    let (name, nodes) = (form.names[0], || 0..input.size());
    let spell = |it: usize| node(input, form, it);
    let list = |from: usize| format!("[{}]", joined(input.graph[from].iter().map(|&to| spell(to))));
    if !input.names.is_empty() {
        let entries = joined(nodes().map(|from| format!("{}:{}", spell(from), list(from))));
        format!("nodes = [{}], {name} = {{{entries}}}", joined(nodes().map(spell)))
    } else if form.rows == Rows::Matrix {
        let row = |row: Vec<bool>| joined(row.iter().map(|&cell| u8::from(cell).to_string()));
        let rows = matrix(&input.graph).into_iter().map(|cells| format!("[{}]", row(cells)));
        format!("{name} = [{}]", joined(rows))
    } else {
        let is_row = |list: &[usize]| list.len() == input.size() && list.iter().all(|&to| to < 2);
        // Under its usual name, such a graph would be refused for looking like a matrix.
        let is_doubtful = input.size() > 2 && nodes().all(|node| is_row(&input.graph[node]));
        format!(
            "{} = [{}]",
            if is_doubtful { "neighbours" } else { name },
            joined(nodes().map(list))
        )
    }
}

pub fn space(input: &Query, form: &GraphForm) -> Space {
    let label = |node: usize| match input.names.get(node) {
        Some(name) => format!("{}:{name}", node + form.first),
        None => (node + form.first).to_string(),
    };
    let drawn = input.links().filtered(&|link| form.directed || link.from < link.to).links;
    Space::Graph {
        labels: (0..input.size()).map(label).collect(),
        edges: drawn.iter().map(|link| Edge(link.from as u32, link.to as u32, None)).collect(),
        directed: form.directed,
    }
}
