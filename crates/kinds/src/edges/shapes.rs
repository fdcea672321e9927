//! Large networks that several tasks use.

use kata_judge::prelude::*;

use super::network::Network;
use super::options::Edges;
use crate::edge_list::{EdgeList, Link};

/// `backbone`, and then links at random, up to `most` in all. No two join the same nodes one way.
pub fn crowded(backbone: &EdgeList, most: usize, rng: &mut Rng) -> EdgeList {
    let count = backbone.node_count;
    let mut others = if count * count < 8 * most {
        EdgeList::pairs(count, |from, to| from != to)
    } else {
        EdgeList::new(count, (0..most).map(|_| (rng.usize(..count), rng.usize(..count))))
    };
    rng.shuffle(&mut others.links);
    let mut list = backbone.joined(&others).simple();
    list.links.truncate(most);
    list
}

/// Each node but 0 is led to by any lower one, which makes a tree of little depth.
pub fn bush(count: usize, rng: &mut Rng) -> EdgeList {
    EdgeList::new(count, (1..count).map(|node| (rng.usize(..node), node)))
}

/// A tree of two stars, one that points in to the first node and one that points out of the last.
/// Packed as `from * k + to`, for a round `k` or one above it, some edge of each has the key of
/// another's reverse.
pub fn two_hubs(count: usize) -> EdgeList {
    let last = count - 1;
    let link = |node| if node % 4 < 2 && node < last { (node, 0) } else { (last, node) };
    EdgeList::new(count, (1..last).map(link).chain([(last, 0)]))
}

/// A star round node 0, and then an odd ring through most of the others. Packed as `from * k + to`,
/// for a round `k` or one above it, the ring's edge from 1 to 2 has the key of one of the star's.
pub fn star_and_odd_ring(count: usize) -> EdgeList {
    let (tips, mut ring): (Vec<_>, Vec<_>) =
        (1..count).partition(|node| *node > 8 && matches!(node % 8, 2 | 3));
    ring.truncate((ring.len() - 1) | 1);
    let ring = EdgeList::ring(ring.len()).relabelled(count, &|place| Some(ring[place]));
    EdgeList::new(count, tips.into_iter().map(|tip| (0, tip))).joined(&ring)
}

/// Each node leads to every higher one, and the longer the jump the worse the bargain. A search
/// that does not take the nearest node first improves each cost again and again.
pub fn bargains(count: usize, lightest: i32) -> EdgeList {
    let weight = &mut |link: Link| lightest + (lightest + 1) * (link.to - link.from - 1) as i32;
    EdgeList::pairs(count, |from, to| from < to).reweighted(weight)
}

impl Edges {
    /// A shape that is numbered and listed just as `build` makes it.
    pub fn shape(
        self,
        name: &'static str,
        about: &'static str,
        size: usize,
        build: fn(usize, &mut Rng) -> EdgeList,
    ) -> Shape<Network> {
        Shape::new(name, about, size, move |size, rng| self.fitted(&build(size, rng)).into())
    }

    /// A shape that is numbered and listed at random, as is each edge that has no direction.
    pub fn scrambled_shape(
        self,
        name: &'static str,
        about: &'static str,
        size: usize,
        build: fn(usize, &mut Rng) -> EdgeList,
    ) -> Shape<Network> {
        Shape::new(name, about, size, move |size, rng| {
            let network = Network::from(build(size, rng)).scrambled(rng);
            let list =
                if self.is_directed() { network.list.clone() } else { network.list.flipped(rng) };
            network.with(self.fitted(&list))
        })
    }

    /// Trees, each with the extra edge that the task may want. Between them they make a long chain
    /// of parents in any union-find that neither balances nor compresses, whichever root it keeps,
    /// and a long way for a search or a sweep that is repeated for each edge.
    pub fn trees(self, size: usize) -> Vec<Shape<Network>> {
        let trees = [
            self.shape("hub", "a star whose hub is the first node", size, |size, _| {
                EdgeList::star(size)
            }),
            self.shape("last_hub", "a star whose hub is the last node", size, |size, _| {
                EdgeList::star(size).numbered_backwards().reversed()
            }),
            self.shape("chain", "one chain, listed in order", size, |size, _| {
                EdgeList::chain(size)
            }),
            self.shape("backwards", "one chain, listed from its far end", size, |size, _| {
                EdgeList::chain(size).listed_backwards()
            }),
            self.scrambled_shape(
                "shuffled",
                "one chain, numbered and listed at random",
                size,
                |size, _| EdgeList::chain(size),
            ),
            self.shape(
                "pairs",
                "a tree that grows by joining groups of equal size",
                size,
                super::random::even_tree,
            ),
            self.scrambled_shape("random", "a random tree", size, bush),
        ];
        let closed = move |mut network: Network, _: &mut Rng| {
            if self.tree_plus == Some(1) {
                // Two leaves are never neighbours, and those of a chain close the longest cycle.
                let degrees = network.list.both_ways().in_degrees();
                let leaves: Vec<_> =
                    (0..degrees.len()).filter(|&node| degrees[node] == 1).collect();
                network.list.links.push((leaves[0], leaves[leaves.len() - 1]).into());
            }
            network
        };
        trees.into_iter().map(|shape| shape.map(closed)).collect()
    }
}
