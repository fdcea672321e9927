use kata_judge::prelude::*;
use kata_kinds::adjacency::copied::Copied;
use kata_kinds::adjacency::{Query, Undirected};
use kata_kinds::edge_list::EdgeList;
use kata_kinds::mistakes::{NEVER_ADVANCES, NEVER_MARKED, START_NOT_MARKED};
use kata_kinds::tree::mistakes::borrowed_twice;

kata_judge::mistakes! {
    NO_NODE "no-node"
    "It fails only when there is no node. The copy of the empty graph is `None`."
    POINTER_COPIED "pointer-copied"
    "The very node that came in goes out. Cloning an `Rc` makes one more pointer to the same node; a new node takes `Rc::new`."
    SHALLOW_COPY "shallow-copy"
    "A new node links to an original one. A copy's list must hold the copies of its neighbours, and cloning a `Node` or its list copies only the pointers."
    ORIGINAL_CHANGED "original-changed"
    "The graph that came in is not as it was. An original only needs `borrow`: see which node each `borrow_mut`, `take` or `replace` is called on."
    OTHER_NODE_RETURNED "other-node-returned"
    "The whole graph is copied, but another node of it is returned. The answer is the copy of the node that you were given."
    COPIED_TWICE "copied-twice"
    "One node gets two copies, so the edges into it do not meet. Make a copy only for a node that has none, record it at once, and link to that one."
    EDGE_DOUBLED "edge-doubled"
    "The right nodes are linked, but some more than once. Each edge is in the lists of both its ends, so read each list once, and add only to its own node's copy."
    LINKED_ONLY_WHEN_NEW "linked-only-when-new"
    "Only the edges that led to a new node are copied. A neighbour that has been seen needs no second copy, but it still needs its link."
}

const BORROW_ADVICE: &str = "A node is borrowed while an earlier borrow of it is alive, and one of the two is `borrow_mut`. A cycle leads back to nodes that you still hold, so get the neighbour's copy first, and hold `borrow_mut` only for the push.";
const ENDLESS_ADVICE: &str = "The search goes back and forth between nodes that it has already met. Record a node's copy before you follow any of its edges, and look there before you go on to a neighbour.";
const START_ADVICE: &str = "Only the given node is copied twice. Every other copy is recorded as it is made; when is the first?";
const FIRST_ONLY_ADVICE: &str = "Only the first copy has a list: its neighbours are copied, but their own lists are never read. Does each new node go on to be searched, and is its copy the one that was linked?";

const EXAMPLES: &[(&str, &str)] = &[
    ("lesson", "adjList = [[2,4],[1,3],[2,4],[1,3]]"),
    ("empty", "adjList = []"),
    ("one_node", "adjList = [[]]"),
    ("one_edge", "adjList = [[2],[1]]"),
    ("triangle", "adjList = [[2,3],[1,3],[1,2]]"),
    ("chain_out_of_order", "adjList = [[4],[3,4],[2],[2,1]]"),
];

pub fn exercise() -> Exercise<Query, Copied> {
    let kind = Undirected::new(&["adjList"], "`adjList = [[2],[1,3],[2]]`", 0..=100);
    let mut cost_shapes = shapes(4096);
    cost_shapes.retain(|shape| ["star", "ring"].contains(&shape.name));
    Exercise::new(kind.numbered_from_one().connected(), Copied::of)
        .examples(EXAMPLES)
        .target("O(V + E)")
        .checked_by(|input, copy, right| copy.check(input, right))
        .proof(marks)
        .shapes(shapes(100))
        .accepts_polynomial(cost_shapes)
        .mistakes(mistakes())
}

fn shapes(size: usize) -> Vec<Shape<Query>> {
    let shape = |name, about, build: fn(usize) -> EdgeList| {
        Shape::new(name, about, size, move |size, _| Query::undirected(&build(size)))
    };
    vec![
        shape("chain", "one long chain", EdgeList::chain),
        shape("star", "one node that is joined to all the others", EdgeList::star),
        shape(
            "ladder",
            "layers of two nodes, each joined to the whole of the next",
            EdgeList::ladder,
        ),
        shape("complete", "a graph with every edge", |size| {
            EdgeList::pairs(size, |from, to| from < to)
        }),
        Shape::new("ring", "one ring, numbered at random", size, |size, rng| {
            Query::scrambled(&EdgeList::ring(size), rng)
        }),
    ]
}

/// Which of the input's nodes the answer has a copy of, and which it shares.
fn marks(input: &Query, copy: &Copied) -> Marks {
    let (shared, new): (Vec<_>, Vec<_>) =
        copy.reached().into_iter().partition(|&place| place < input.size());
    let copied = new.into_iter().map(|place| (copy.nodes[place].0 as usize).wrapping_sub(1));
    let mut groups = vec![
        ("copied".into(), to_spots(copied)),
        ("shared with the original".into(), to_spots(shared)),
    ];
    groups.retain(|(_, spots)| !spots.is_empty());
    Marks { groups, ..Marks::default() }
}

fn mistakes() -> Vec<Row<Query, Copied>> {
    vec![
        borrowed_twice().advice(BORROW_ADVICE),
        Row::fails_where(NO_NODE, |input: &Query| input.size() == 0),
        Row::trigger(NEVER_MARKED, |input: &Query| (input.size() > 1).then(|| input.only(&[0])))
            .if_endless()
            .when(|input, _| input.size() <= 8)
            .advice(ENDLESS_ADVICE),
        Row::symptom(ORIGINAL_CHANGED, |input, copy: &Copied| copy.changed(input).is_some()),
        Row::symptom(POINTER_COPIED, |input: &Query, copy: &Copied| {
            input.size() > 0 && copy.returned == Some(0)
        }),
        Row::symptom(SHALLOW_COPY, |input: &Query, copy: &Copied| {
            copy.reached().iter().any(|&place| place < input.size())
        }),
        Row::symptom(OTHER_NODE_RETURNED, |input, copy: &Copied| {
            lists(copy) == lists(&Copied::of(input))
        }),
        Row::symptom(START_NOT_MARKED, |input: &Query, copy| {
            values(copy).into_iter().eq([1].into_iter().chain(1..=input.size() as i32))
        })
        .provided(|_, _, it| {
            let square = Query::undirected(&EdgeList::ring(4));
            matches!(it.on(&square), Ending::Wrong(copy) if values(&copy).len() == 5)
        })
        .advice(START_ADVICE),
        Row::symptom(COPIED_TWICE, |_, copy| {
            values(copy).windows(2).any(|pair| pair[0] == pair[1])
        }),
        Row::symptom(EDGE_DOUBLED, |input, copy| {
            let mut single = lists(copy);
            single.iter_mut().for_each(Vec::dedup);
            single == lists(&Copied::of(input))
        }),
        Row::symptom(LINKED_ONLY_WHEN_NEW, |input: &Query, copy| {
            let (count, links) = (input.size(), lists(copy).concat().len());
            values(copy).len() == count && [links + 1, links / 2 + 1].contains(&count)
        }),
        Row::symptom(NEVER_ADVANCES, |input: &Query, copy| {
            let first = lists(&Copied::of(input)).into_iter().next();
            input.size() > 1 && first == Some(lists(copy).concat())
        })
        .advice(FIRST_ONLY_ADVICE),
    ]
}

/// The copy's values, in ascending order.
fn values(copy: &Copied) -> Vec<i32> {
    copy.reached().into_iter().map(|place| copy.nodes[place].0).collect()
}

/// The copy's lists, each in ascending order.
fn lists(copy: &Copied) -> Vec<Vec<i32>> {
    let mut lists = copy.lists().unwrap_or_default();
    lists.iter_mut().for_each(|list| list.sort_unstable());
    lists
}
