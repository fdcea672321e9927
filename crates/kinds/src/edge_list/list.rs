//! The list itself, and lists made from it.

use kata_graph::Graph;
use kata_judge::Rng;

/// An edge. Nodes count from 0 here, however the task writes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link {
    pub from: usize,
    pub to: usize,
    pub weight: i32,
}

impl Link {
    pub fn ends(self) -> (usize, usize) {
        (self.from, self.to)
    }

    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    /// With its lower end first.
    pub fn ascending(self) -> Self {
        self.min(self.reversed())
    }
}

impl From<(usize, usize)> for Link {
    fn from((from, to): (usize, usize)) -> Self {
        Self { from, to, weight: 1 }
    }
}

impl From<(usize, usize, i32)> for Link {
    fn from((from, to, weight): (usize, usize, i32)) -> Self {
        Self { from, to, weight }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct EdgeList {
    pub node_count: usize,
    pub links: Vec<Link>,
}

impl EdgeList {
    pub fn new(node_count: usize, links: impl IntoIterator<Item = impl Into<Link>>) -> Self {
        Self { node_count, links: links.into_iter().map(Into::into).collect() }
    }

    pub fn of_graph(graph: &Graph) -> Self {
        let leaving = |from| graph[from].iter().map(move |&to| (from, to));
        Self::new(graph.node_count(), (0..graph.node_count()).flat_map(leaving))
    }

    /// Each node's list keeps the order of its links.
    pub fn graph(&self) -> Graph {
        let pairs: Vec<_> = self.links.iter().map(|link| link.ends()).collect();
        Graph::from_edges(self.node_count, &pairs)
    }

    /// Nodes plus links.
    pub fn work(&self) -> usize {
        self.node_count + self.links.len()
    }

    /// For each link, whether an earlier one runs from the same node to the same node.
    pub fn repeats(&self) -> Vec<bool> {
        // The links that leave a node are chained together, to spare a list for each node.
        let (mut first, mut next) = (vec![None; self.node_count], vec![None; self.links.len()]);
        for (index, link) in self.links.iter().enumerate().rev() {
            next[index] = first[link.from].replace(index);
        }
        let mut is_repeat = vec![false; self.links.len()];
        let mut last_source = vec![usize::MAX; self.node_count];
        for (from, first) in first.into_iter().enumerate() {
            for index in std::iter::successors(first, |&index| next[index]) {
                let last = std::mem::replace(&mut last_source[self.links[index].to], from);
                is_repeat[index] = last == from;
            }
        }
        is_repeat
    }

    /// For each node, the places in the list of the links that leave it.
    pub fn leaving(&self) -> Vec<Vec<usize>> {
        let mut leaving = vec![Vec::new(); self.node_count];
        for (index, link) in self.links.iter().enumerate() {
            leaving[link.from].push(index);
        }
        leaving
    }

    /// Without self-loops, and with only the first link from one node to another.
    pub fn simple(&self) -> Self {
        self.without(self.repeats())
    }

    /// Without self-loops, and with only the first link between two nodes, in either direction.
    pub fn simple_undirected(&self) -> Self {
        self.without(self.ascending().repeats())
    }

    fn without(&self, is_repeat: Vec<bool>) -> Self {
        let links = self.links.iter().zip(is_repeat);
        let kept = links.filter(|(link, is_repeat)| !is_repeat && link.from != link.to);
        Self::new(self.node_count, kept.map(|(&link, _)| link))
    }

    pub fn filtered(&self, keep: &dyn Fn(Link) -> bool) -> Self {
        Self::new(self.node_count, self.links.iter().copied().filter(|&link| keep(link)))
    }

    pub fn mapped(&self, change: &mut dyn FnMut(Link) -> Link) -> Self {
        Self::new(self.node_count, self.links.iter().copied().map(change))
    }

    pub fn reweighted(&self, weight: &mut dyn FnMut(Link) -> i32) -> Self {
        self.mapped(&mut |link| Link { weight: weight(link), ..link })
    }

    /// With every link pointing the other way.
    pub fn reversed(&self) -> Self {
        self.mapped(&mut Link::reversed)
    }

    /// With every link pointing from its lower end to its higher.
    pub fn ascending(&self) -> Self {
        self.mapped(&mut Link::ascending)
    }

    /// With each link pointing either way, at random.
    pub fn flipped(&self, rng: &mut Rng) -> Self {
        self.mapped(&mut |link| if rng.bool() { link.reversed() } else { link })
    }

    /// With each link followed by its opposite.
    pub fn both_ways(&self) -> Self {
        Self::new(self.node_count, self.links.iter().flat_map(|&link| [link, link.reversed()]))
    }

    /// Its links and then those of `other`, on as many nodes as the larger has.
    pub fn joined(&self, other: &Self) -> Self {
        let node_count = self.node_count.max(other.node_count);
        Self { node_count, links: [&self.links[..], &other.links].concat() }
    }

    /// Both graphs, apart. The nodes of `other` are numbered after its own.
    pub fn beside(&self, other: &Self) -> Self {
        let count = self.node_count + other.node_count;
        self.joined(&other.relabelled(count, &|node| Some(self.node_count + node)))
    }

    /// Node `n` becomes `label(n)`, or is dropped with its links.
    pub fn relabelled(&self, node_count: usize, label: &dyn Fn(usize) -> Option<usize>) -> Self {
        let rename = |link: &Link| Some((label(link.from)?, label(link.to)?, link.weight));
        Self::new(node_count, self.links.iter().filter_map(rename))
    }

    /// The same graph, with its links in ascending order.
    pub fn sorted(&self) -> Self {
        let mut list = self.clone();
        list.links.sort_unstable();
        list
    }

    /// The same graph, with its links listed from last to first.
    pub fn listed_backwards(&self) -> Self {
        Self::new(self.node_count, self.links.iter().rev().copied())
    }

    /// The same graph, with its nodes numbered from last to first.
    pub fn numbered_backwards(&self) -> Self {
        self.relabelled(self.node_count, &|node| Some(self.node_count - 1 - node))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_simple_list_keeps_the_first_of_each_pair_in_order() {
        let list = EdgeList::new(2, [(1, 0, 5), (1, 1, 2), (0, 1, 3), (1, 0, 4)]);
        assert_eq!(list.simple(), EdgeList::new(2, [(1, 0, 5), (0, 1, 3)]));
        assert_eq!(list.simple_undirected(), EdgeList::new(2, [(1, 0, 5)]));
    }
}
