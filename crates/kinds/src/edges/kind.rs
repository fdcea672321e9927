//! The rules, bounds and picture of a network.

use kata_judge::prelude::*;
use kata_judge::reader::{Refusal, Source};

use super::network::Network;
use super::options::{Direction, Edges};
use crate::edge_list::levels;

impl Kind for Edges {
    type Input = Network;

    fn unit(&self) -> &'static str {
        self.noun
    }

    fn largest(&self) -> usize {
        self.nodes.1
    }

    fn read(&self, source: &Source) -> Result<Network, Refusal> {
        self.read_network(source)
    }

    fn print(&self, network: &Network) -> String {
        self.print_network(network)
    }

    fn encode(&self, network: &Network) -> Vec<u8> {
        self.encode_network(network)
    }

    fn size(&self, network: &Network) -> usize {
        network.count()
    }

    fn work(&self, network: &Network) -> usize {
        network.list.work()
    }

    fn check_rules(&self, network: &Network) -> Result<(), String> {
        let (list, noun) = (&network.list, self.noun);
        if self.has_goal() && network.start == network.goal {
            return Err("the task rules out a route that starts at its goal".into());
        }
        if self.weights.is_some() && list.dearest_route_bound() >= i32::MAX.into() {
            return Err("the weights are so large that a route's total may not fit an i32".into());
        }
        let Some(extra) = self.tree_plus else { return Ok(()) };
        let (wanted, found) = (list.node_count - 1 + extra, list.links.len());
        if found != wanted {
            let (nodes, wanted) =
                (words::count(list.node_count, noun), words::count(wanted, "edge"));
            return Err(format!("with {nodes} the task has {wanted}, but this has {found}"));
        }
        list.first_cut_off().map_or(Ok(()), |node| {
            let (first, other) = (self.name(network, 0), self.name(network, node));
            Err(format!("nothing joins {noun} {first} to {noun} {other}, which the task rules out"))
        })
    }

    fn within_bounds(&self, network: &Network) -> bool {
        let (list, (lightest, heaviest)) = (&network.list, self.weights.unwrap_or((1, 1)));
        list.node_count >= self.nodes.0
            && network.limit < list.node_count
            && list.links.len() <= (self.most_links)(list.node_count)
            && list.links.iter().all(|link| (lightest..=heaviest).contains(&link.weight))
            && (self.direction != Direction::Ascending || *list == list.ascending())
            && self.forbidden_link(list).is_none()
    }

    fn smaller<'a>(&'a self, network: &'a Network) -> Box<dyn Iterator<Item = Network> + 'a> {
        Box::new(self.smaller_networks(network))
    }

    fn scene(&self, network: &Network) -> Scene {
        let label = |node: usize| match network.names.get(node) {
            // The solution knows only the number.
            Some(name) => format!("{}:{name}", node + self.first),
            None => (node + self.first).to_string(),
        };
        let links = network.list.links.iter();
        let edges =
            links.map(|it| Edge(it.from as u32, it.to as u32, self.weights.map(|_| it.weight)));
        Scene {
            space: Space::Graph {
                labels: (0..network.count()).map(label).collect(),
                edges: edges.collect(),
                directed: self.is_directed(),
            },
            starts: to_spots(self.has_start().then_some(network.start)),
            goals: to_spots(self.has_goal().then_some(network.goal)),
        }
    }

    fn explored(&self, network: &Network) -> usize {
        if self.has_start() && self.tree_plus.is_none() {
            levels(&network.list.graph(), &[network.start]).order.len()
        } else {
            network.count()
        }
    }

    fn tiny(&self) -> Vec<Network> {
        self.tiny_networks()
    }

    fn random(&self, size: usize, rng: &mut Rng) -> Network {
        self.random_network(size, rng)
    }

    fn random_sizes(&self) -> Vec<(usize, usize)> {
        vec![(7, 900), (16, 400), (50, 50), (self.largest().min(200), 8)]
    }
}
