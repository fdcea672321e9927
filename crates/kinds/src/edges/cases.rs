//! Tiny, random and simpler networks.

use kata_judge::Rng;

use super::network::Network;
use super::options::Edges;
use crate::edge_list::{EdgeList, levels};

/// Every graph of up to three nodes, and those of four with up to four links.
fn tiny_directed(allows_loops: bool) -> Vec<EdgeList> {
    let choices = |count| {
        let is_plain = count == 4 || !allows_loops;
        EdgeList::pairs(count, if is_plain { |from, to| from != to } else { |_, _| true })
            .every_choice(1)
    };
    (1..=4).flat_map(choices).filter(|list| list.node_count < 4 || list.links.len() <= 4).collect()
}

/// Every graph of up to five nodes. Those of up to four nodes and links come in every order, with
/// the lower end first and with the higher.
fn tiny_undirected() -> Vec<EdgeList> {
    let (mut lists, mut rng) = (Vec::new(), Rng::with_seed(0));
    for count in 1..=5 {
        for mut list in EdgeList::pairs(count, |from, to| from < to).every_choice(1) {
            if count == 5 || list.links.len() > 4 {
                rng.shuffle(&mut list.links);
                lists.push(list.flipped(&mut rng));
                continue;
            }
            for order in every_order(&list) {
                lists.extend([order.clone(), order.reversed()]);
            }
        }
    }
    lists
}

fn every_order(list: &EdgeList) -> Vec<EdgeList> {
    let mut orders = vec![EdgeList { links: Vec::new(), ..*list }];
    for (length, &link) in list.links.iter().enumerate() {
        let inserted = |order: &EdgeList, place| {
            let mut order = order.clone();
            order.links.insert(place, link);
            order
        };
        let longer =
            orders.iter().flat_map(|it| (0..=length).rev().map(move |at| inserted(it, at)));
        orders = longer.collect();
    }
    orders
}

/// The smallest graphs, to be searched from any node, and some larger ones, from node 0.
fn tiny_weighted() -> Vec<Network> {
    type Family = (usize, fn(usize, usize) -> bool, &'static [i32], usize);
    // Nodes, allowed links, their weights, and how many of the nodes are tried as the start.
    let families: [Family; 4] = [
        (2, |from, to| from != to, &[2, 1, 0], 2),
        (3, |from, to| from != to, &[2], 3),
        (3, |from, to| from != to && to != 0, &[1, 3, 0], 1),
        (4, |from, to| from < to, &[1, 4], 1),
    ];
    let mut networks = Vec::new();
    for (count, allowed, weights, starts) in families {
        // How often a pair is chosen picks its weight.
        for chosen in EdgeList::pairs(count, allowed).every_choice(weights.len()) {
            let links = chosen.links.chunk_by(|a, b| a == b);
            let links = links.map(|same| (same[0].from, same[0].to, weights[same.len() - 1]));
            let list = EdgeList::new(count, links);
            networks.extend((0..starts).map(|start| Network { start, ..list.clone().into() }));
        }
    }
    networks
}

impl Edges {
    pub(super) fn tiny_networks(&self) -> Vec<Network> {
        let from_each_start = |list: EdgeList| {
            let starts = 0..if self.has_start() { list.node_count } else { 1 };
            starts.map(move |start| Network { start, ..self.fitted(&list).into() })
        };
        let mut networks = match (self.weights, self.is_directed()) {
            (Some(_), _) => tiny_weighted(),
            (None, true) => {
                tiny_directed(self.allows_loops).into_iter().flat_map(from_each_start).collect()
            }
            (None, false) => tiny_undirected().into_iter().flat_map(from_each_start).collect(),
        };
        if self.has_goal() {
            let with_each_limit = |network: Network| {
                let count = network.count();
                let goal = (network.start + count - 1) % count;
                (0..count - 1).map(move |limit| Network { goal, limit, ..network.clone() })
            };
            networks = networks.into_iter().flat_map(with_each_limit).collect();
        }
        networks.dedup();
        let is_odd =
            |it: &Network| it.list.links.iter().any(|it| it.weight == 0 || it.from == it.to);
        networks.sort_by_cached_key(|it| (it.count(), it.list.work(), is_odd(it)));
        networks
    }

    pub(super) fn random_network(&self, size: usize, rng: &mut Rng) -> Network {
        let count = size.max(self.nodes.0);
        let mut list = self.fitted(&(self.generate)(count, rng));
        list.links.truncate((self.most_links)(count));
        let mut network = Network::from(self.weighted_at_random(&list, rng));
        if self.has_start() && (self.tree_plus.is_some() || rng.u8(..8) == 0) {
            network.start = rng.usize(..count);
        }
        if self.has_goal() {
            aim(&mut network, rng);
        }
        // Each kind of order is also kept at times, as a solution may fail only on a tidy input.
        match rng.u8(..8) {
            0 => {}
            1 => rng.shuffle(&mut network.list.links),
            2 => network = network.numbered_backwards(),
            _ => network = network.scrambled(rng),
        }
        if (!self.is_directed() || self.tree_plus.is_some()) && rng.u8(..4) > 0 {
            network.list = network.list.flipped(rng);
        }
        network.with(self.fitted(&network.list))
    }

    fn weighted_at_random(&self, list: &EdgeList, rng: &mut Rng) -> EdgeList {
        let Some((lightest, heaviest)) = self.weights else { return list.clone() };
        let style = rng.u8(..7);
        list.reweighted(&mut |link| {
            let span = link.from.abs_diff(link.to) as i32;
            match style {
                0 => lightest + rng.i32(0..=2),
                1 => rng.i32(1..=9),
                2 if rng.bool() => lightest + rng.i32(0..=3),
                2 => heaviest - rng.i32(0..=10),
                // Many short links beat one long one.
                3 | 4 => rng.i32(span * span..=2 * span * span).min(heaviest),
                _ => rng.i32(lightest..=heaviest),
            }
        })
    }

    pub(super) fn smaller_networks<'a>(
        &'a self,
        network: &'a Network,
    ) -> impl Iterator<Item = Network> + 'a {
        let ends =
            [self.has_start().then_some(network.start), self.has_goal().then_some(network.goal)];
        let ends: Vec<_> = ends.into_iter().flatten().collect();
        // Few other cuts leave a tree, and a large one has too many to try.
        let is_large_tree = self.tree_plus.is_some() && network.count() > 64;
        let lists: Box<dyn Iterator<Item = _>> = match is_large_tree {
            true => Box::new(network.list.merged(ends)),
            false => Box::new(network.list.smaller(ends)),
        };
        let cut = lists.flat_map(move |(list, ends)| {
            let [start, goal] = [0, 1].map(|index| ends.get(index).copied().unwrap_or(0));
            // The nodes that went may or may not have been on the route.
            let gone = network.count() - list.node_count;
            let mut limits =
                vec![network.limit.min(list.node_count - 1), network.limit.saturating_sub(gone)];
            limits.dedup();
            let cut = Network { start, goal, ..self.fitted(&list).into() };
            limits.into_iter().map(move |limit| Network { limit, ..cut.clone() })
        });
        let stricter = (0..network.limit).map(|limit| Network { limit, ..network.clone() });
        let lighter = self.weights.into_iter().flat_map(|_| lighter(&network.list));
        cut.chain(stricter).chain(lighter.filter_map(|list| network.changed_to(list)))
    }
}

/// Picks a goal, mostly a far one, and a limit, mostly one that rules out some route to it.
fn aim(network: &mut Network, rng: &mut Rng) {
    let (count, start) = (network.count(), network.start);
    let step = if rng.bool() { count - 1 } else { rng.usize(1..count) };
    network.goal = (start + step) % count;
    let fewest = levels(&network.list.graph(), &[start]).path_to(network.goal).len();
    let cheapest = network.list.cheapest_from(start).path_to(network.goal).len();
    let limits = if rng.u8(..4) > 0 { fewest.saturating_sub(3)..cheapest } else { 0..count };
    network.limit = rng.usize(limits);
}

/// Weights move towards 1, so that a 0 stays only where it matters.
fn lighter(list: &EdgeList) -> impl Iterator<Item = EdgeList> {
    let steps: [fn(i32) -> i32; 3] = [|_| 1, |weight| weight / 2, |weight| weight - 1];
    // First every link at once, and then each alone.
    let choices = std::iter::once(None).chain(list.links.iter().copied().map(Some));
    choices.flat_map(move |only| {
        steps.map(|step| {
            list.reweighted(&mut |link| match only.is_none_or(|only| only == link) {
                true => step(link.weight).max(1),
                false => link.weight,
            })
        })
    })
}
