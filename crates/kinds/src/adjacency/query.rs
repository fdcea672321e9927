use std::sync::OnceLock;

use kata_graph::Graph;
use kata_judge::prelude::*;

use crate::edge_list::{EdgeList, Levels, Link, levels};

/// A graph, and the nodes that a question about it names. An end that the task lacks is ignored.
#[derive(Clone, Debug)]
pub struct Query {
    pub graph: Graph,
    pub start: usize,
    pub target: usize,
    /// Empty unless a text named the nodes.
    pub names: Vec<String>,
    /// Made when first needed, as it is several times the size of the graph.
    pub(super) links: OnceLock<EdgeList>,
}

impl Query {
    pub fn new(node_count: usize, edges: &[(usize, usize)], ends: [usize; 2]) -> Self {
        Self::of_graph(Graph::from_edges(node_count, edges), ends)
    }

    pub fn of_graph(graph: Graph, [start, target]: [usize; 2]) -> Self {
        Self { graph, start, target, names: Vec::new(), links: OnceLock::new() }
    }

    /// Takes each link both ways, and drops self-loops and repeats.
    pub fn undirected(list: &EdgeList) -> Self {
        Self::of_graph(list.both_ways().simple().graph(), [0, 0])
    }

    /// Undirected, with its nodes numbered at random, and its lists in order or not.
    pub fn scrambled(list: &EdgeList, rng: &mut Rng) -> Self {
        let mut list = list.both_ways().simple().scrambled(rng).0;
        if rng.bool() {
            list.links.sort_unstable();
        }
        Self::of_graph(list.graph(), [0, 0])
    }

    pub fn size(&self) -> usize {
        self.graph.node_count()
    }

    pub fn links(&self) -> &EdgeList {
        self.links.get_or_init(|| EdgeList::of_graph(&self.graph))
    }

    /// The same question on other links.
    pub fn with_links(&self, list: &EdgeList) -> Self {
        Self::of_graph(list.graph(), [self.start, self.target])
    }

    /// Without the links that `is_gone` picks, if there are any.
    pub fn without(&self, is_gone: &dyn Fn(Link) -> bool) -> Option<Self> {
        let kept = self.links().filtered(&|link| !is_gone(link));
        (kept.links.len() < self.graph.edge_count()).then(|| self.with_links(&kept))
    }

    /// With only `nodes`, numbered in that order, and no ends.
    pub fn only(&self, nodes: &[usize]) -> Self {
        let place = |node| nodes.iter().position(|&other| other == node);
        Self::of_graph(self.links().relabelled(nodes.len(), &place).graph(), [0, 0])
    }

    /// A breadth-first search from the start.
    pub fn levels(&self) -> Levels {
        levels(&self.graph, &[self.start])
    }

    /// A breadth-first search of each piece of an undirected graph, from its lowest node.
    pub fn forest(&self) -> Levels {
        levels(&self.graph, &Vec::from_iter(0..self.size()))
    }

    /// The nodes of each piece of an undirected graph.
    pub fn pieces(&self) -> Vec<Vec<usize>> {
        let Levels { order, distance, .. } = self.forest();
        order.chunk_by(|_, &node| distance[node] > 0).map(<[usize]>::to_vec).collect()
    }

    /// How a message speaks of a node, which need not exist.
    pub fn name(&self, node: usize) -> String {
        self.names.get(node).map_or(node.to_string(), |name| format!("{node} ({name})"))
    }
}
