use kata_judge::prelude::*;
use kata_kinds::mistakes::{MARKED_ON_PUSH, POSTORDER, QUEUE_FOR_STACK, START_LEFT_OUT};
use kata_kinds::tree::mistakes::{self, RIGHT_FIRST, ROOT_ADVICE, by_form};
use kata_kinds::tree::{Moment, Tree, Trees};

kata_judge::mistakes! {
    INORDER "inorder"
    "This is inorder: each node comes after its left subtree. Preorder lists a node at the moment that the walk arrives."
    ROOT_ONLY "preorder-at-root-only"
    "The root comes first, but its subtrees are in inorder or postorder. The same rule holds at every node: which function does the recursion call?"
}

const POSTORDER_ADVICE: &str = "This is postorder: each node is listed when the walk leaves it. Preorder lists a node at the moment that the walk arrives.";
const PUSH_ADVICE: &str = "Both children are listed as soon as their parent is reached. The right one has to wait for the whole left subtree, so list a node when its turn comes.";
const QUEUE_ADVICE: &str = "This goes level by level, because the oldest waiting node goes next. Finishing a subtree before its sibling takes the newest.";

const EXAMPLES: &[(&str, &str)] = &[
    ("lesson", "root = [8,3,5,9,4,null,1,null,null,7]"),
    ("empty", "root = []"),
    ("one_node", "root = [6]"),
    ("zigzag", "root = [4,null,7,2,null,null,9]"),
    ("repeated_values", "root = [2,2,5,5,null,2]"),
    ("zero_and_below", "root = [0,-1,100,null,-100]"),
];

pub fn exercise() -> Exercise<Tree, Vec<i32>> {
    // Joining the subtrees' lists is quadratic on a chain, but an interviewer accepts it.
    Trees { most_nodes: 100, most_value: 100 }
        .exercise(|tree| walk(tree, Moment::Before), &["balanced"])
        .examples(EXAMPLES)
        .checked_by(|tree, answer, _| check(tree, answer))
        .proof(|tree, answer| {
            Marks::order(tree.nodes_behind(answer, &tree.depth_first(Moment::Before)))
        })
        .mistakes(other_orders())
        .mistakes(mistakes::rows(Vec::len))
}

fn walk(tree: &Tree, moment: Moment) -> Vec<i32> {
    tree.values_of(&tree.depth_first(moment))
}

fn check(tree: &Tree, answer: &[i32]) -> Result<(), Flaw> {
    let order = tree.depth_first(Moment::Before);
    let matches = |&(&node, &value): &(&usize, &i32)| tree.values[node] == value;
    let agreed = order.iter().zip(answer).take_while(matches).count();
    let place = match agreed {
        0 => "At the start".into(),
        _ => format!("After {}", words::count(agreed, "right value")),
    };
    let found = answer.get(agreed).map_or("ends".into(), |value| format!("has {value}"));
    match order.get(agreed) {
        Some(&node) => Err(Flaw::at(
            tree.blamed(&order[agreed..], answer.get(agreed)),
            format!("{place} the list {found}, but next comes {}.", tree.describe(node)),
        )),
        None if answer.len() == agreed => Ok(()),
        None => Err(format!("{place} the list {found}, but no node is left.").into()),
    }
}

fn other_orders() -> Vec<Row<Tree, Vec<i32>>> {
    // The mistake may come with the children the other way round.
    let either_way = |mistake, order: fn(&Tree) -> Vec<i32>| {
        by_form(mistake, move |tree: &Tree, answer| {
            [order(tree), order(&tree.mirrored())].contains(answer)
        })
    };
    vec![
        by_form(RIGHT_FIRST, |tree, answer| walk(&tree.mirrored(), Moment::Before) == *answer),
        either_way(INORDER, |tree| walk(tree, Moment::Between)),
        either_way(POSTORDER, |tree| walk(tree, Moment::After)).advice(POSTORDER_ADVICE),
        by_form(ROOT_ONLY, |tree, answer| {
            [Moment::Between, Moment::After].map(|it| root_then(tree, it)).contains(answer)
        }),
        either_way(QUEUE_FOR_STACK, |tree| tree.values.clone()).advice(QUEUE_ADVICE),
        either_way(MARKED_ON_PUSH, |tree| listed_on_push(tree, [0, 1])).advice(PUSH_ADVICE),
        either_way(MARKED_ON_PUSH, |tree| listed_on_push(tree, [1, 0])).advice(PUSH_ADVICE),
        Row::model(START_LEFT_OUT, |tree| walk(tree, Moment::Before).into_iter().skip(1).collect())
            .advice(ROOT_ADVICE),
    ]
}

fn root_then(tree: &Tree, moment: Moment) -> Vec<i32> {
    let mut nodes = tree.depth_first(moment);
    nodes.sort_by_key(|&node| Some(node) != tree.root());
    tree.values_of(&nodes)
}

/// Each node lists its children, in the order of `sides`, when the walk arrives at it.
fn listed_on_push(tree: &Tree, sides: [usize; 2]) -> Vec<i32> {
    let parents = tree.depth_first(Moment::Before).into_iter();
    let children = parents.flat_map(|node| sides.map(|side| tree.children[node][side]));
    tree.values_of(&tree.root().into_iter().chain(children.flatten()).collect::<Vec<_>>())
}
