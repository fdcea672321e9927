//! The kind of input that is an undirected graph in plain vectors, with no self-loop and no
//! repeated edge.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use kata_judge::prelude::*;
use kata_judge::reader::{GraphForm, Refusal, Rows, Source, read_graph};

use super::query::Query;
use super::text;
use crate::edge_list::EdgeList;
use crate::edges::random::pieces;

/// `call` takes `Vec<Vec<i32>>` of each node's neighbours, or a matrix as `Vec<Vec<bool>>`.
pub struct Undirected {
    form: GraphForm<'static>,
    sizes: RangeInclusive<usize>,
    is_connected: bool,
}

impl Undirected {
    /// `names` are what the task calls the graph, and `example` a small one in backticks.
    pub fn new(
        names: &'static [&str],
        example: &'static str,
        sizes: RangeInclusive<usize>,
    ) -> Self {
        let may_be_empty = sizes.contains(&0);
        let form =
            GraphForm { names, example, directed: false, may_be_empty, ..GraphForm::NEIGHBOURS };
        Self { form, sizes, is_connected: false }
    }

    /// For a task whose nodes are called `noun`, and come as a matrix.
    pub fn matrix_of(self, noun: &'static str) -> Self {
        Self { form: GraphForm { rows: Rows::Matrix, noun, ..self.form }, ..self }
    }

    pub fn numbered_from_one(self) -> Self {
        Self { form: GraphForm { first: 1, ..self.form }, ..self }
    }

    pub fn connected(self) -> Self {
        Self { is_connected: true, ..self }
    }
}

impl Kind for Undirected {
    type Input = Query;

    fn unit(&self) -> &'static str {
        self.form.noun
    }

    fn largest(&self) -> usize {
        *self.sizes.end()
    }

    fn read(&self, source: &Source) -> Result<Query, Refusal> {
        Source::forbid(source.from.or(source.to), "--from or --to")?;
        let (written, fields) = read_graph(source, &self.form)?;
        fields.finish(self.form.example)?;
        // An edge list can give far more nodes than a matrix has room for.
        if self.form.rows == Rows::Matrix && written.nodes.count > 4000 {
            return Err(format!("a table has room for 4,000 {}s at most", self.unit()).into());
        }
        Ok(text::query(written, [0, 0]))
    }

    fn print(&self, input: &Query) -> String {
        text::print(input, &self.form)
    }

    fn encode(&self, input: &Query) -> Vec<u8> {
        let number = |&node: &usize| (node + self.form.first) as i32;
        let list = |node: usize| Vec::from_iter(input.graph[node].iter().map(number));
        let bytes = match self.form.rows {
            Rows::Matrix => borsh::to_vec(&text::matrix(&input.graph)),
            _ => borsh::to_vec(&Vec::from_iter((0..input.size()).map(list))),
        };
        bytes.expect("an input fits in memory")
    }

    fn size(&self, input: &Query) -> usize {
        input.size()
    }

    fn work(&self, input: &Query) -> usize {
        match self.form.rows {
            Rows::Matrix => input.size() * input.size(),
            _ => input.size() + input.graph.edge_count(),
        }
    }

    fn check_rules(&self, input: &Query) -> Result<(), String> {
        let (noun, name) = (self.unit(), |node| text::node(input, &self.form, node));
        let incoming = input.links().reversed().graph();
        // The latest node that is listed by each node, and that lists it.
        let (mut lists, mut listed_by) =
            (vec![usize::MAX; input.size()], vec![usize::MAX; input.size()]);
        for from in 0..input.size() {
            incoming[from].iter().for_each(|&other| lists[other] = from);
            for &to in &input.graph[from] {
                let fault = if to == from {
                    "is joined to itself, and this exercise has no self-loops".into()
                } else if std::mem::replace(&mut listed_by[to], from) == from {
                    format!("lists {} twice, and this exercise has no repeated edges", name(to))
                } else if lists[to] != from {
                    format!(
                        "lists {0}, but {0} does not list {1}; this exercise has no one-way edges",
                        name(to),
                        name(from)
                    )
                } else {
                    continue;
                };
                return Err(format!("{noun} {} {fault}", name(from)));
            }
        }
        match self.is_connected.then(|| input.pieces()).as_deref() {
            Some([_, apart, ..]) => Err(format!(
                "no way leads from {noun} {} to {}, and this exercise's graph is connected",
                name(0),
                name(apart[0])
            )),
            _ => Ok(()),
        }
    }

    /// An edge is cut from both its lists, and the rest keep their order.
    fn smaller<'a>(&'a self, input: &'a Query) -> Box<dyn Iterator<Item = Query> + 'a> {
        Box::new(input.links().smaller(Vec::new()).map(|(list, _)| {
            let kept: HashSet<_> = list.links.iter().map(|link| link.ends()).collect();
            input.with_links(&list.filtered(&|link| kept.contains(&(link.to, link.from))).simple())
        }))
    }

    fn scene(&self, input: &Query) -> Scene {
        let starts = to_spots((self.is_connected && input.size() > 0).then_some(0));
        Scene { space: text::space(input, &self.form), starts, goals: Vec::new() }
    }

    fn explored(&self, input: &Query) -> usize {
        input.size()
    }

    fn tiny(&self) -> Vec<Query> {
        let of_size = |count| EdgeList::pairs(count, |from, to| from < to).every_choice(1);
        let mut lists: Vec<_> = (*self.sizes.start()..=5).flat_map(of_size).collect();
        lists.sort_by_key(|list| (list.node_count, list.links.len()));
        lists.iter().map(Query::undirected).collect()
    }

    fn random(&self, size: usize, rng: &mut Rng) -> Query {
        let list = match self.is_connected {
            true => EdgeList::random(size, rng).joined(&EdgeList::random_tree(size, rng)),
            false if rng.u8(..4) == 0 => EdgeList::random(size, rng),
            false => pieces(size, rng),
        };
        Query::scrambled(&list, rng)
    }

    fn random_sizes(&self) -> Vec<(usize, usize)> {
        vec![(8, 1000), (16, 400), (40, 150), (100, 60)]
    }
}
