//! What a task says about its edges.

use kata_judge::{Marks, Rng, to_spots, words};

use super::network::Network;
use super::random;
use crate::edge_list::EdgeList;

/// One of a task's arguments, with its name.
#[derive(Clone, Copy, PartialEq)]
pub enum Argument {
    Count(&'static str),
    List(&'static str),
    Start(&'static str),
    Goal(&'static str),
    /// The most nodes that a route may pass through on its way.
    Limit(&'static str),
}

/// What the two nodes of a row mean.
#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Forwards,
    /// A row is `[to, from]`.
    Backwards,
    Undirected,
    /// Undirected, and graded with the lower node first.
    Ascending,
}

#[derive(Clone, Copy)]
pub struct Edges {
    /// In the order of the signature.
    pub arguments: &'static [Argument],
    /// What the task calls a node.
    pub noun: &'static str,
    /// The number of the first node.
    pub first: usize,
    pub direction: Direction,
    /// Whether `call` takes `usize` and pairs, and not LeetCode's `i32` and rows.
    pub takes_pairs: bool,
    /// The least and the greatest.
    pub weights: Option<(i32, i32)>,
    /// The fewest and the most.
    pub nodes: (usize, usize),
    /// For a given number of nodes.
    pub most_links: fn(usize) -> usize,
    pub allows_loops: bool,
    pub allows_repeats: bool,
    /// For a graph that, directions aside, is a tree with so many more edges.
    pub tree_plus: Option<usize>,
    /// Makes a graph to be searched from node 0. The kind then drops what the task rules out, adds
    /// weights, and shuffles it.
    pub generate: fn(usize, &mut Rng) -> EdgeList,
}

impl Edges {
    /// LeetCode's usual `n` and `edges`. Other kinds are written as changes to it.
    pub const UNDIRECTED: Self = Self {
        arguments: &[Argument::Count("n"), Argument::List("edges")],
        noun: "node",
        first: 0,
        direction: Direction::Undirected,
        takes_pairs: false,
        weights: None,
        nodes: (1, 2000),
        most_links: |_| 5000,
        allows_loops: false,
        allows_repeats: false,
        tree_plus: None,
        generate: random::pieces,
    };

    /// A tree on plain Rust types, large enough that quadratic growth is too slow.
    pub const LARGE_TREE: Self = Self {
        takes_pairs: true,
        nodes: (1, 100_000),
        most_links: |count| count,
        tree_plus: Some(0),
        generate: random::tree,
        ..Self::UNDIRECTED
    };

    pub(super) fn is_directed(&self) -> bool {
        matches!(self.direction, Direction::Forwards | Direction::Backwards)
    }

    pub(super) fn has_start(&self) -> bool {
        self.arguments.iter().any(|argument| matches!(argument, Argument::Start(_)))
    }

    /// A task with a goal has a start and a limit too.
    pub(super) fn has_goal(&self) -> bool {
        self.arguments.iter().any(|argument| matches!(argument, Argument::Goal(_)))
    }

    /// The place in the list of a self-loop or a repeat that the task rules out.
    pub(super) fn forbidden_link(&self, list: &EdgeList) -> Option<usize> {
        let first_loop = list.links.iter().position(|it| it.from == it.to && !self.allows_loops);
        first_loop.or_else(|| self.repeats(list).iter().position(|&is_repeat| is_repeat))
    }

    /// For each link, whether it is a repeat that the task rules out.
    fn repeats(&self, list: &EdgeList) -> Vec<bool> {
        match (self.allows_repeats, self.is_directed()) {
            (true, _) => vec![false; list.links.len()],
            (false, true) => list.repeats(),
            (false, false) => list.ascending().repeats(),
        }
    }

    /// `list` without the links that the task rules out, and written as the task writes it.
    pub fn fitted(&self, list: &EdgeList) -> EdgeList {
        let links = list.links.iter().zip(self.repeats(list));
        let kept =
            links.filter(|(it, repeats)| !repeats && (self.allows_loops || it.from != it.to));
        let list = EdgeList::new(list.node_count, kept.map(|(&link, _)| link));
        if self.direction == Direction::Ascending { list.ascending() } else { list }
    }

    /// How a message speaks of a node: by the number that the solution gets, and any name it has.
    pub fn name(&self, network: &Network, node: usize) -> String {
        let number = node + self.first;
        network.names.get(node).map_or(number.to_string(), |name| format!("{number} ({name})"))
    }

    pub fn components_marked(&self, network: &Network) -> Marks {
        let groups = network.list.components();
        let caption = format!("the graph has {}", words::count(groups.len(), "component"));
        let name = |group: Vec<usize>| {
            (format!("with node {}", self.name(network, group[0])), to_spots(group))
        };
        Marks { caption, groups: groups.into_iter().map(name).collect(), ..Marks::default() }
    }

    /// As in "1 → 3 → 2".
    pub fn walk(&self, network: &Network, nodes: &[usize]) -> String {
        let separator = if self.is_directed() { " → " } else { " – " };
        words::abridged(nodes.len(), separator, &|index| self.name(network, nodes[index]))
    }
}
