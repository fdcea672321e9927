//! Facts about a graph without weights, for checkers and their proofs.

use kata_graph::Graph;

use super::list::EdgeList;
use crate::union_find::UnionFind;

/// The distance of a node that no search reaches.
pub const UNREACHED: u32 = u32::MAX;

/// A forest of breadth-first searches.
pub struct Levels {
    /// From the node's own root, or [`UNREACHED`].
    pub distance: Vec<u32>,
    pub parent: Vec<Option<usize>>,
    /// The reached nodes, search by search and nearest first.
    pub order: Vec<usize>,
}

/// Searches from each of `roots` in turn that no earlier search has reached.
pub fn levels(graph: &Graph, roots: &[usize]) -> Levels {
    let count = graph.node_count();
    let (mut distance, mut parent) = (vec![UNREACHED; count], vec![None; count]);
    let mut order = Vec::with_capacity(count);
    for &root in roots {
        let mut done = order.len();
        if distance[root] == UNREACHED {
            distance[root] = 0;
            order.push(root);
        }
        while let Some(&node) = order.get(done) {
            done += 1;
            for &next in &graph[node] {
                if distance[next] == UNREACHED {
                    (distance[next], parent[next]) = (distance[node] + 1, Some(node));
                    order.push(next);
                }
            }
        }
    }
    Levels { distance, parent, order }
}

/// The nodes from the root of a forest down to `node`.
pub(super) fn trail(parent: &[Option<usize>], node: usize) -> Vec<usize> {
    let mut path: Vec<_> = std::iter::successors(Some(node), |&node| parent[node]).collect();
    path.reverse();
    path
}

impl Levels {
    /// A shortest path to a reached node, from its root.
    pub fn path_to(&self, node: usize) -> Vec<usize> {
        trail(&self.parent, node)
    }

    /// The cycle that an edge between `a` and `b` closes in the forest.
    fn cycle_through(&self, a: usize, b: usize) -> Vec<usize> {
        let (down, mut up) = (self.path_to(a), self.path_to(b));
        let fork = down.iter().zip(&up).take_while(|(a, b)| a == b).count() - 1;
        down[fork..].iter().copied().chain(up.drain(fork..).rev()).collect()
    }
}

/// Every cycle here ends with the node that it began with.
impl EdgeList {
    /// How many links lead to each node.
    pub fn in_degrees(&self) -> Vec<usize> {
        let mut degrees = vec![0; self.node_count];
        self.links.iter().for_each(|link| degrees[link.to] += 1);
        degrees
    }

    /// An order in which every link points forwards. It lacks the nodes on or behind a cycle.
    pub fn topological_order(&self) -> Vec<usize> {
        let (graph, mut waits_for) = (self.graph(), self.in_degrees());
        let mut order: Vec<_> = (0..self.node_count).filter(|&node| waits_for[node] == 0).collect();
        let mut done = 0;
        while let Some(&node) = order.get(done) {
            done += 1;
            for &next in &graph[node] {
                waits_for[next] -= 1;
                order.extend((waits_for[next] == 0).then_some(next));
            }
        }
        order
    }

    /// A cycle that follows the links' directions, from its lowest node.
    pub fn directed_cycle(&self) -> Option<Vec<usize>> {
        let mut is_blocked = vec![true; self.node_count];
        self.topological_order().into_iter().for_each(|node| is_blocked[node] = false);
        // Each blocked node waits for another, so walking back from one must come round.
        let mut before = vec![0; self.node_count];
        let mut node = is_blocked.iter().position(|&is_blocked| is_blocked)?;
        for link in self.links.iter().rev().filter(|link| is_blocked[link.from]) {
            before[link.to] = link.from;
        }
        while std::mem::take(&mut is_blocked[node]) {
            node = before[node];
        }
        let mut cycle = vec![node];
        while before[node] != cycle[0] {
            node = before[node];
            cycle.push(node);
        }
        cycle.reverse();
        let lowest = (0..cycle.len()).min_by_key(|&place| cycle[place])?;
        cycle.rotate_left(lowest);
        cycle.push(cycle[0]);
        Some(cycle)
    }

    /// The place in the list of the first link whose ends the earlier ones have already joined.
    pub fn first_closing_link(&self) -> Option<usize> {
        let mut sets = UnionFind::new(self.node_count);
        self.links.iter().position(|link| !sets.union(link.from, link.to))
    }

    /// The first cycle to be closed, when links have no direction.
    pub fn undirected_cycle(&self) -> Option<Vec<usize>> {
        let closing = self.first_closing_link()?;
        let (a, b) = self.links[closing].ends();
        let earlier = Self::new(self.node_count, self.links[..closing].iter().copied());
        Some(levels(&earlier.both_ways().graph(), &[a]).cycle_through(b, a))
    }

    /// A cycle with an odd number of links, when links have no direction.
    pub fn odd_cycle(&self) -> Option<Vec<usize>> {
        let forest = levels(&self.both_ways().graph(), &Vec::from_iter(0..self.node_count));
        let level = &forest.distance;
        let link = self.links.iter().find(|link| level[link.from] == level[link.to])?;
        Some(forest.cycle_through(link.from, link.to))
    }

    /// The groups of nodes that are joined, when links have no direction.
    pub fn components(&self) -> Vec<Vec<usize>> {
        self.sets().groups()
    }

    /// The lowest node that is not joined to node 0, when links have no direction.
    pub fn first_cut_off(&self) -> Option<usize> {
        let mut sets = self.sets();
        (0..self.node_count).find(|&node| sets.find(node) != sets.find(0))
    }

    fn sets(&self) -> UnionFind {
        let mut sets = UnionFind::new(self.node_count);
        for link in &self.links {
            sets.union(link.from, link.to);
        }
        sets
    }
}

#[cfg(test)]
mod tests {
    use kata_judge::Rng;

    use super::*;

    fn is_cycle(list: &EdgeList, cycle: &[usize]) -> bool {
        let is_link = |step: &[usize]| list.links.contains(&(step[0], step[1]).into());
        let is_new = |at: usize| !cycle[1..at].contains(&cycle[at]);
        cycle.len() > 1
            && cycle.first() == cycle.last()
            && cycle.windows(2).all(is_link)
            && (1..cycle.len()).all(is_new)
    }

    #[test]
    fn each_search_gives_a_cycle_or_a_proof_that_there_is_none() {
        let mut rng = Rng::with_seed(1);
        for round in 0..500 {
            let list = EdgeList::random(1 + round % 9, &mut rng);
            let (count, two_way) = (list.node_count, list.both_ways());
            let order = list.topological_order();
            let place = |node| order.iter().position(|&other| other == node).unwrap();
            assert!(match list.directed_cycle() {
                Some(cycle) => is_cycle(&list, &cycle),
                None => list.links.iter().all(|link| place(link.from) < place(link.to)),
            });
            assert!(match list.undirected_cycle() {
                Some(cycle) => is_cycle(&two_way, &cycle),
                None => list.links.len() + list.components().len() == count,
            });
            let splits =
                |side: u32| list.links.iter().all(|it| (side >> it.from ^ side >> it.to) & 1 == 1);
            assert!(match list.odd_cycle() {
                Some(cycle) => is_cycle(&two_way, &cycle) && cycle.len() % 2 == 0,
                None => (0..1 << count).any(splits),
            });
        }
    }
}
