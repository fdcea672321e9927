//! A network as text, and as the arguments of `call`.

use kata_judge::Json;
use kata_judge::reader::{
    END_NAMES, GraphForm, Refusal, Rows, START_NAMES, Source, WrittenGraph, read_graph,
};

use super::network::Network;
use super::options::{Argument, Direction, Edges};
use crate::edge_list::{EdgeList, Link};

impl Argument {
    fn name(self) -> &'static str {
        let (Self::Count(name)
        | Self::List(name)
        | Self::Start(name)
        | Self::Goal(name)
        | Self::Limit(name)) = self;
        name
    }
}

impl Edges {
    pub(super) fn read_network(&self, source: &Source) -> Result<Network, Refusal> {
        let links = [(0, 1, 5), (1, 2, 4), (0, 2, 7)];
        let sample = EdgeList::new(3, links.into_iter().take(2 + self.tree_plus.unwrap_or(0)));
        let example = format!("`{}`", self.print_network(&Network::across(sample)));
        let names = |wanted: fn(&Argument) -> bool| {
            Vec::from_iter(self.arguments.iter().filter(|it| wanted(it)).map(|it| it.name()))
        };
        let form = GraphForm {
            names: &names(|it| matches!(it, Argument::List(_))),
            count_names: &names(|it| matches!(it, Argument::Count(_))),
            rows: if self.weights.is_some() { Rows::Weighted } else { Rows::Pairs },
            first: self.first,
            directed: self.is_directed(),
            may_be_empty: false,
            backwards: self.direction == Direction::Backwards,
            noun: self.noun,
            example: &example,
        };
        Source::forbid(source.from.filter(|_| !self.has_start()), "--from")?;
        Source::forbid(source.to.filter(|_| !self.has_goal()), "--to")?;
        let (graph, mut fields) = read_graph(source, &form)?;
        let mut network = Network::from(self.read_links(&graph)?);
        for argument in self.arguments {
            match *argument {
                Argument::Start(name) => {
                    let names = [&[name], START_NAMES].concat();
                    let start = graph.nodes.take_end(&mut fields, &names, source.from, "--from")?;
                    network.start = start.unwrap_or(0);
                }
                Argument::Goal(name) => {
                    let names = [&[name], END_NAMES].concat();
                    let goal = graph.nodes.take_end(&mut fields, &names, source.to, "--to")?;
                    network.goal =
                        goal.ok_or(format!("found no `{name}`; write it as in {example}"))?;
                }
                Argument::Limit(name) => {
                    let (value, expected) =
                        (fields.require(&[name], &example)?, "a number of stops from 0 to 65,535");
                    network.limit = value.number::<u16>(expected)?.into();
                }
                Argument::Count(_) | Argument::List(_) => {}
            }
        }
        fields.finish(&example)?;
        Ok(Network { names: graph.nodes.names, ..network })
    }

    fn read_links(
        &self,
        WrittenGraph { nodes, edges, .. }: &WrittenGraph,
    ) -> Result<EdgeList, Refusal> {
        let links = edges.iter().map(|edge| (edge.from as usize, edge.to as usize, edge.weight));
        let list = EdgeList::new(nodes.count, links);
        if let Some(edge) = edges.iter().find(|edge| edge.weight < 0) {
            return Err(Refusal::at(edge.at as usize, "the task rules out a weight below 0"));
        }
        let Some(index) = self.forbidden_link(&list) else { return Ok(list) };
        let Link { from, to, .. } = list.links[index];
        let other = if from == to { "itself".into() } else { nodes.label(to) + " again" };
        let (noun, from) = (self.noun, nodes.label(from));
        let cause = format!("this joins {noun} {from} to {other}, which the task rules out");
        Err(Refusal::at(edges[index].at as usize, cause))
    }

    /// A link's numbers, in the order that the task writes them.
    fn row(&self, link: Link) -> impl Iterator<Item = usize> {
        let link = if self.direction == Direction::Backwards { link.reversed() } else { link };
        let weight = self.weights.map(|_| link.weight as usize);
        [link.from + self.first, link.to + self.first].into_iter().chain(weight)
    }

    /// `None` for the list.
    fn scalar(&self, argument: Argument, network: &Network) -> Option<usize> {
        match argument {
            Argument::Count(_) => Some(network.count()),
            Argument::Start(_) => Some(network.start + self.first),
            Argument::Goal(_) => Some(network.goal + self.first),
            Argument::Limit(_) => Some(network.limit),
            Argument::List(_) => None,
        }
    }

    pub(super) fn print_network(&self, network: &Network) -> String {
        let (open, close) = if self.takes_pairs { ('(', ')') } else { ('[', ']') };
        let quoted =
            Vec::from_iter(network.names.iter().map(|name| Json::from(&**name).to_string()));
        let spell = |number: usize, is_node: bool| match is_node && !quoted.is_empty() {
            true => quoted[number - self.first].clone(),
            false => number.to_string(),
        };
        let print_row = |&link: &Link| {
            let items = self.row(link).enumerate().map(|(at, number)| spell(number, at < 2));
            format!("{open}{}{close}", Vec::from_iter(items).join(","))
        };
        let print = |&argument: &Argument| match self.scalar(argument, network) {
            Some(number) => {
                let is_node = matches!(argument, Argument::Start(_) | Argument::Goal(_));
                format!("{} = {}", argument.name(), spell(number, is_node))
            }
            None => {
                let rows = Vec::from_iter(network.list.links.iter().map(print_row));
                format!("{} = [{}]", argument.name(), rows.join(","))
            }
        };
        let nodes = (!quoted.is_empty()).then(|| format!("nodes = [{}]", quoted.join(",")));
        // The list of names takes the place of the count.
        let rest = self
            .arguments
            .iter()
            .filter(|it| quoted.is_empty() || !matches!(it, Argument::Count(_)));
        Vec::from_iter(nodes.into_iter().chain(rest.map(print))).join(", ")
    }

    /// Borsh writes a `usize` in eight bytes, and an `i32` or a list's length in four. The rows are
    /// written by hand to spare a `Vec` for each.
    pub(super) fn encode_network(&self, network: &Network) -> Vec<u8> {
        let links = &network.list.links;
        let mut bytes = Vec::with_capacity(16 * links.len() + 32);
        let mut write = |number: usize, is_wide: bool| match is_wide {
            true => bytes.extend((number as u64).to_le_bytes()),
            false => bytes.extend((number as u32).to_le_bytes()),
        };
        for &argument in self.arguments {
            if let Some(number) = self.scalar(argument, network) {
                write(number, self.takes_pairs);
                continue;
            }
            write(links.len(), false);
            for &link in links {
                if !self.takes_pairs {
                    write(self.row(link).count(), false);
                }
                self.row(link).for_each(|number| write(number, self.takes_pairs));
            }
        }
        bytes
    }
}
