//! Mistakes that any traversal of a binary tree can make.

use kata_judge::prelude::*;

use super::flat::Tree;
use crate::mistakes::{COUNTER_TOO_NARROW, NEIGHBOURS_SKIPPED};

kata_judge::mistakes! {
    EMPTY_TREE "empty-tree"
    "It fails only when there is no root. An empty tree has no values and no levels, so its answer is an empty list."
    RIGHT_FIRST "right-before-left"
    "This is the answer for the mirror image of the tree. Which child is dealt with first? A queue hands back the first that went in, and a stack the last."
    ONLY_CHILD "only-child"
    "It fails only where a node has one child. Each side may be there or not, whatever the other is, and a missing one ends nothing."
    GAPS_LISTED "gaps-listed"
    "A missing child gets a value in the answer. The nulls belong to the notation, and only real nodes are listed."
    VALUE_AS_IDENTITY "value-as-identity"
    "It fails only where two nodes hold the same value. A value does not identify a node, and a tree needs no record of what was seen: one way leads to each node."
    VALUE_AS_MARKER "value-as-marker"
    "It fails only where a node holds a certain value. Zero, negative numbers and the limits are all real values, so none can also mean \"no node\"."
    BORROWED_TWICE "borrowed-twice"
    "A node is borrowed while an earlier borrow of it is alive, and one of the two is `borrow_mut`. A borrow lasts to the end of its statement, or of the `if let` or `match` that it heads."
    DOUBLES_PER_LEVEL "doubles-per-level"
    "The cost doubles with each level of depth, though the tree is only a chain. Is a subtree walked twice by its parent, or are missing children given children of their own?"
}

const CHILD_ADVICE: &str = "A node with two children loses one of them. Look for an `else`, an early exit, or a result that is thrown away.";

pub const ROOT_ADVICE: &str =
    "Only the root is missing. Nodes are listed as somebody's child, and the root is nobody's.";

pub fn borrowed_twice<I: 'static, A: 'static>() -> Row<I, A> {
    Row::panic(BORROWED_TWICE, |_, message| {
        message.contains("already") && message.contains("borrowed")
    })
}

/// A row for the form of a wrong answer. On a small tree many orders look alike, so it must also
/// fit the answer for a tree on which they all differ.
pub fn by_form<A: 'static>(
    mistake: Mistake,
    fits: impl Fn(&Tree, &A) -> bool + Copy + Send + Sync + 'static,
) -> Row<Tree, A> {
    // 0 is a gap.
    let items = [37, 52, 24, 61, 18, 45, 73, 29, 84, 0, 11, 96, 0, 58, 33, 0, 67, 42, 0, 0, 0, 79];
    let tree = Tree::from_level_order(items.map(|value| (value != 0).then_some(value)));
    Row::symptom(mistake, fits).provided(
        move |_, _, it| matches!(it.on(&tree), Ending::Wrong(answer) if fits(&tree, &answer)),
    )
}

/// The rows that go after those for forms. `count` is how many values an answer lists.
pub fn rows<A: 'static>(count: fn(&A) -> usize) -> Vec<Row<Tree, A>> {
    let plain = |tree: &Tree| Some(tree.clone().numbered(0..tree.size())).filter(|it| it != tree);
    let has_special = |tree: &Tree, solution: &Solution<Tree, A>| {
        let is_special = |&value: &i32| {
            solution.fails(&full(&[value, 52, 24])) || solution.fails(&full(&[37, value, 24]))
        };
        solution.passes(&full(&[37, 52, 24])) && tree.values.iter().take(30).any(is_special)
    };
    vec![
        borrowed_twice(),
        Row::fails_where(EMPTY_TREE, |tree: &Tree| tree.size() == 0),
        Row::trigger(COUNTER_TOO_NARROW, plain)
            .provided(move |tree, _, it| has_special(tree, it) && it.fails(&full(&[300]))),
        Row::ending(COUNTER_TOO_NARROW, |tree: &Tree, _| width(tree) >= 128)
            .provided(move |_, _, it| outgrows_a_byte(it, 128) || outgrows_a_byte(it, 256)),
        Row::trigger(VALUE_AS_MARKER, plain).provided(move |tree, _, it| has_special(tree, it)),
        Row::trigger(VALUE_AS_IDENTITY, plain).provided(|tree, _, it| {
            (1..tree.size()).any(|at| tree.values[..at].contains(&tree.values[at]))
                && it.fails(&full(&[37, 37, 37]))
        }),
        Row::trigger(ONLY_CHILD, with_siblings),
        Row::symptom(NEIGHBOURS_SKIPPED, move |tree: &Tree, answer| count(answer) < tree.size())
            .provided(|_, _, it| it.passes(&full(&[37])) && it.fails(&full(&[37, 52, 24])))
            .advice(CHILD_ADVICE),
        // A tree has one more gap than it has nodes.
        Row::symptom(GAPS_LISTED, move |tree: &Tree, answer| count(answer) == 2 * tree.size() + 1),
        Row::slow(DOUBLES_PER_LEVEL, |it| it.explosive),
    ]
}

fn full(values: &[i32]) -> Tree {
    Tree::from_level_order(values.iter().copied().map(Some))
}

/// Whether the solution fails on a level of `width` nodes, and passes with one fewer.
fn outgrows_a_byte<A>(solution: &Solution<Tree, A>, width: usize) -> bool {
    let [narrower, wide] = [2, 1].map(|short| full(&vec![1; 2 * width - short]));
    solution.passes(&narrower) && solution.fails(&wide)
}

fn width(tree: &Tree) -> usize {
    tree.levels().iter().map(ExactSizeIterator::len).max().unwrap_or(0)
}

/// With a leaf beside each only child, if there is one.
fn with_siblings(tree: &Tree) -> Option<Tree> {
    let filled = Tree::grow(tree.root().map(Some), |node: Option<usize>| match node {
        Some(node) if tree.children[node] != [None; 2] => {
            (tree.values[node], tree.children[node].map(Some))
        }
        _ => (node.map_or(99, |node| tree.values[node]), [None; 2]),
    });
    (filled.size() > tree.size()).then_some(filled)
}
