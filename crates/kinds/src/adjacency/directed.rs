//! The kind of input that is a [`Graph`](kata_graph::Graph) with a start, and maybe a target.

use kata_judge::prelude::*;
use kata_judge::reader::{END_NAMES, GraphForm, Refusal, START_NAMES, Source, read_graph};

use super::query::Query;
use super::shapes::{MOST_EDGES, MOST_NODES};
use super::text;
use crate::edge_list::{EdgeList, levels};

pub struct Directed {
    pub has_target: bool,
}

impl Directed {
    fn form(&self) -> GraphForm<'static> {
        let example = match self.has_target {
            true => "`graph = [[1,2],[2],[]], src = 0, dst = 2`",
            false => "`graph = [[1,2],[2],[]], start = 0`",
        };
        GraphForm { example, ..GraphForm::NEIGHBOURS }
    }

    fn ends(&self, input: &Query) -> Vec<usize> {
        [input.start, input.target][..1 + usize::from(self.has_target)].to_vec()
    }
}

impl Kind for Directed {
    type Input = Query;

    fn unit(&self) -> &'static str {
        "node"
    }

    fn largest(&self) -> usize {
        MOST_NODES
    }

    /// Without a word on them, the ends are the first and the last node.
    fn read(&self, source: &Source) -> Result<Query, Refusal> {
        if !self.has_target {
            Source::forbid(source.to, "--to")?;
        }
        let (written, mut fields) = read_graph(source, &self.form())?;
        let nodes = &written.nodes;
        let start = nodes.take_end(&mut fields, START_NAMES, source.from, "--from")?;
        let target = nodes.take_end(&mut fields, END_NAMES, source.to, "--to")?;
        fields.finish(self.form().example)?;
        let ends = [start.unwrap_or(0), target.unwrap_or(nodes.count - 1)];
        Ok(text::query(written, ends))
    }

    fn print(&self, input: &Query) -> String {
        let graph = text::print(input, &self.form());
        let end = |node| text::node(input, &self.form(), node);
        match self.has_target {
            true => format!("{graph}, src = {}, dst = {}", end(input.start), end(input.target)),
            false => format!("{graph}, start = {}", end(input.start)),
        }
    }

    fn encode(&self, input: &Query) -> Vec<u8> {
        let bytes = match self.has_target {
            true => borsh::to_vec(&(&input.graph, [input.start, input.target])),
            false => borsh::to_vec(&(&input.graph, [input.start])),
        };
        bytes.expect("an input fits in memory")
    }

    fn size(&self, input: &Query) -> usize {
        input.size()
    }

    fn work(&self, input: &Query) -> usize {
        input.size() + input.graph.edge_count()
    }

    fn within_bounds(&self, input: &Query) -> bool {
        input.graph.edge_count() <= MOST_EDGES
    }

    fn smaller<'a>(&'a self, input: &'a Query) -> Box<dyn Iterator<Item = Query> + 'a> {
        Box::new(
            input
                .links()
                .smaller(self.ends(input))
                .map(|(list, ends)| Query::of_graph(list.graph(), [ends[0], ends[ends.len() - 1]])),
        )
    }

    fn scene(&self, input: &Query) -> Scene {
        let mut starts = to_spots(self.ends(input));
        let goals = starts.split_off(1);
        Scene { space: text::space(input, &self.form()), starts, goals }
    }

    /// A node without any edge only makes room for high numbers, and is not held against a shape.
    fn explored(&self, input: &Query) -> usize {
        let mut is_unexplored = vec![false; input.size()];
        for link in &input.links().links {
            (is_unexplored[link.from], is_unexplored[link.to]) = (true, true);
        }
        input.levels().order.into_iter().for_each(|node| is_unexplored[node] = false);
        is_unexplored.iter().filter(|&&it| !it).count()
    }

    /// The smallest graphs get every pair of ends. The others get one pair, which leaves out only
    /// graphs that differ by their numbering.
    fn tiny(&self) -> Vec<Query> {
        // The edges to choose from, how often one may repeat, and whether to try all ends.
        let families = [
            (EdgeList::pairs(1, |_, _| true), 2, true),
            (EdgeList::pairs(2, |_, _| true), 2, true),
            (EdgeList::pairs(3, |from, to| from != to), 1, true),
            (EdgeList::pairs(3, |_, to| to != 0), 1, false),
            (EdgeList::pairs(4, |from, to| from != to && to != 0), 1, false),
        ];
        let mut inputs = Vec::new();
        for (allowed, repeats, tries_all_ends) in families {
            let last = allowed.node_count - 1;
            let mut ends = EdgeList::pairs(last + 1, |_, _| true).links;
            ends.retain(|it| {
                (self.has_target || it.to == last) && (tries_all_ends || it.ends() == (0, last))
            });
            for list in allowed.every_choice(repeats) {
                let has_order =
                    list.links.windows(2).any(|it| it[0].from == it[1].from && it[0] != it[1]);
                let backwards = has_order.then(|| list.listed_backwards());
                for list in [list].into_iter().chain(backwards) {
                    inputs.extend(
                        ends.iter().map(|it| Query::of_graph(list.graph(), [it.from, it.to])),
                    );
                }
            }
        }
        inputs.sort_by_key(|input| (input.size(), input.graph.edge_count(), input.start));
        inputs
    }

    fn random(&self, size: usize, rng: &mut Rng) -> Query {
        let (mut list, mut root) = (EdgeList::random(size, rng), 0);
        if rng.u8(..4) == 0 && list.links.len() <= 2 * size {
            list = list.both_ways();
        }
        if rng.u8(..5) > 0 {
            let (scrambled, labels) = list.scrambled(rng);
            (list, root) = (scrambled, labels[0]);
        }
        if rng.u8(..4) == 0 {
            list.links.sort_unstable();
        }
        let graph = list.graph();
        let start = if rng.u8(..4) == 0 { rng.usize(..size) } else { root };
        let reached = levels(&graph, &[start]).order;
        let far = reached[rng.usize(reached.len() * 2 / 3..reached.len())];
        Query::of_graph(graph, [start, if rng.u8(..3) == 0 { rng.usize(..size) } else { far }])
    }
}
