//! Binary trees, as LeetCode writes them.

mod flat;
mod generate;
pub mod mistakes;

pub use flat::{Moment, Tree};
use generate::{BALANCED, BUSHY, COMB, LEFT_CHAIN, RIGHT_CHAIN, ZIGZAG};
use kata_judge::prelude::*;
use kata_judge::reader::{Refusal, Source, Value};
use kata_judge::shrink::cuts;

const EXAMPLE: &str = "`root = [4,null,7,2]`";

/// `call` takes the values in level order, as `Vec<Option<i32>>`.
#[derive(Clone, Copy)]
pub struct Trees {
    pub most_nodes: usize,
    /// Values lie between this and its negative.
    pub most_value: i32,
}

impl Trees {
    /// An exercise on these trees, with the stock shapes. Those named in `measured` tell whether
    /// a solution's cost is the target, O(n).
    pub fn exercise<A: Answer>(
        self,
        solve: fn(&Tree) -> A,
        measured: &[&str],
    ) -> Exercise<Tree, A> {
        let mut cost_shapes = self.shapes(4096);
        cost_shapes.retain(|shape| measured.contains(&shape.name));
        Exercise::new(self, solve)
            .target("O(n)")
            .shapes(self.shapes(self.most_nodes))
            .accepts_polynomial(cost_shapes)
    }

    fn shapes(self, size: usize) -> Vec<Shape<Tree>> {
        let most = self.most_value;
        let shape = |name, about, split| {
            Shape::new(name, about, size, move |size, rng| generate::shaped(size, split, most, rng))
        };
        vec![
            shape("left", "a chain of left children", LEFT_CHAIN),
            shape("right", "a chain of right children", RIGHT_CHAIN),
            shape("zigzag", "a chain that turns at every node", ZIGZAG),
            shape("comb", "a chain of right children, each with a leaf on its left", COMB)
                .map(|tree, _| tree.mirrored()),
            shape("feather", "a chain of left children, each with a leaf on its right", COMB),
            Shape::new("arms", "two winding chains below the root", size, move |size, rng| {
                generate::two_arms(size, most, rng)
            }),
            shape("bushy", "a tree that branches at random", BUSHY),
            shape("balanced", "a balanced tree", BALANCED),
        ]
    }
}

impl Kind for Trees {
    type Input = Tree;

    fn unit(&self) -> &'static str {
        "node"
    }

    fn largest(&self) -> usize {
        self.most_nodes
    }

    fn read(&self, source: &Source) -> Result<Tree, Refusal> {
        Source::forbid(source.from.or(source.to), "--from or --to")?;
        let mut fields = source.fields()?;
        let root = fields.require_list(&["root", "tree"], EXAMPLE)?;
        fields.finish(EXAMPLE)?;
        let items =
            if root.is_null() { &[] } else { root.list("a list of values in level order")? };
        let value = |item: &Value| {
            (!item.is_null())
                .then(|| item.number("null, or a whole number that fits an i32"))
                .transpose()
        };
        let tree = Tree::from_level_order(items.iter().map(value).collect::<Result<Vec<_>, _>>()?);
        match items.iter().filter(|item| !item.is_null()).nth(tree.size()) {
            Some(orphan) => Err(orphan.refuse(
                "this value has no parent; a null has no children, so list none for it, not even nulls",
            )),
            None => Ok(tree),
        }
    }

    fn print(&self, tree: &Tree) -> String {
        let spell = |item: Option<i32>| item.map_or("null".into(), |value| value.to_string());
        let items: Vec<_> = tree.to_level_order().into_iter().map(spell).collect();
        format!("root = [{}]", items.join(","))
    }

    fn encode(&self, tree: &Tree) -> Vec<u8> {
        borsh::to_vec(&tree.to_level_order()).expect("an input fits in memory")
    }

    fn size(&self, tree: &Tree) -> usize {
        tree.size()
    }

    fn within_bounds(&self, tree: &Tree) -> bool {
        tree.values.iter().all(|value| (-self.most_value..=self.most_value).contains(value))
    }

    fn smaller<'a>(&'a self, tree: &'a Tree) -> Box<dyn Iterator<Item = Tree> + 'a> {
        let fewer_nodes = cuts(tree.size()).flat_map(|cut| {
            let [left, right] = [0, 1].map(|side| tree.without(&cut, side));
            [(left != right).then_some(right), Some(left)].into_iter().flatten()
        });
        let plainer_values = std::iter::once(0..tree.size())
            .chain(cuts(tree.size()))
            .map(|nodes| tree.clone().numbered(nodes))
            .filter(move |plainer| plainer != tree);
        Box::new(fewer_nodes.chain(plainer_values))
    }

    fn scene(&self, tree: &Tree) -> Scene {
        let spots = |pair: &[Option<usize>; 2]| pair.map(|child| Some(child? as u32));
        let space = Space::Tree {
            labels: tree.values.iter().map(i32::to_string).collect(),
            children: tree.children.iter().map(spots).collect(),
        };
        Scene { space, starts: Vec::new(), goals: Vec::new() }
    }

    fn explored(&self, tree: &Tree) -> usize {
        tree.size()
    }

    fn tiny(&self) -> Vec<Tree> {
        generate::tiny(self.most_value)
    }

    fn random(&self, size: usize, rng: &mut Rng) -> Tree {
        generate::random(size, self.most_value, rng)
    }

    fn random_sizes(&self) -> Vec<(usize, usize)> {
        vec![(8, 600), (20, 300), (100, 60), (self.most_nodes, 4)]
    }
}
