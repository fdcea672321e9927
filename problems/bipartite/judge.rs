use kata_judge::prelude::*;
use kata_kinds::adjacency::colouring::{self, COLOURS_RETRIED, is_bipartite};
use kata_kinds::adjacency::{Query, Undirected};
use kata_kinds::edge_list::{EdgeList, Link};
use kata_kinds::mistakes::{EXPANDED_TWICE, UNMARKED_ON_BACKTRACK};

const EXAMPLES: &[(&str, &str)] = &[
    ("lesson", "graph = [[1,4],[0,2,3,4],[1,3],[1,2,4],[0,1,3]]"),
    ("square", "graph = [[1,3],[0,2],[1,3],[0,2]]"),
    ("square_with_a_diagonal", "graph = [[1,2,3],[0,2],[0,1,3],[0,2]]"),
    ("one_node", "graph = [[]]"),
    ("ring_of_five", "graph = [[1,4],[0,2],[1,3],[2,4],[0,3]]"),
    ("triangle_in_a_second_piece", "graph = [[1],[0],[3,4],[2,4],[2,3]]"),
    ("chain_out_of_order", "graph = [[3],[2],[1,3],[0,2]]"),
];

pub fn exercise() -> Exercise<Query, bool> {
    let mut cost_shapes = shapes(4096);
    cost_shapes
        .retain(|shape| ["pairs", "bare_star", "bare_falling", "even"].contains(&shape.name));
    let explodes =
        |it: &Slowdown<Query>, shapes: [&str; 2]| it.explosive && shapes.contains(&it.shape);
    Exercise::new(Undirected::new(&["graph"], "`graph = [[1],[0,2],[1]]`", 1..=100), is_bipartite)
        .examples(EXAMPLES)
        .target("O(V + E)")
        .checked_by(check)
        .proof(|input, _| prove(input))
        .random(random)
        .random_sizes(&[(8, 1000), (16, 400), (40, 200), (100, 120)])
        .shapes(shapes(100))
        .accepts_polynomial(cost_shapes)
        .mistakes(colouring::rows())
        .mistakes([
            Row::slow(COLOURS_RETRIED, move |it| explodes(it, ["pairs", "claws"])),
            // Duplicates that pile up in a queue take memory. Trying every path takes none.
            Row::slow(EXPANDED_TWICE, move |it| explodes(it, ["layers", "complete"]) && it.hoards),
            Row::slow(UNMARKED_ON_BACKTRACK, move |it| explodes(it, ["layers", "complete"])),
        ])
}

fn check(input: &Query, answer: &bool, right: &bool) -> Result<(), Flaw> {
    if answer == right {
        return Ok(());
    }
    let verb = if *right { "are" } else { "is" };
    Err(format!("It returned {answer}, but there {verb} {}.", prove(input).caption).into())
}

/// Either answer has a proof: a cycle of odd length, or the two sides.
fn prove(input: &Query) -> Marks {
    let list = |nodes: &[usize], separator| {
        words::abridged(nodes.len(), separator, &|index| input.name(nodes[index]))
    };
    if let Some(cycle) = input.links().odd_cycle() {
        return Marks {
            caption: format!("an odd cycle: {}", list(&cycle, " – ")),
            ..Marks::path(cycle)
        };
    }
    let depth = input.forest().distance;
    let (first, second): (Vec<_>, Vec<_>) =
        (0..input.size()).partition(|&node| depth[node].is_multiple_of(2));
    let caption = format!(
        "two colours that work: {{{}}} and {{{}}}",
        list(&first, ", "),
        list(&second, ", ")
    );
    let groups =
        vec![("first colour".into(), to_spots(first)), ("second colour".into(), to_spots(second))];
    Marks { caption, groups, ..Marks::default() }
}

/// A random graph is hardly ever bipartite, so most of these are made so, and half then get one
/// more edge, within a side.
fn random(size: usize, rng: &mut Rng) -> Query {
    // A ring is as deep as a search can get, and a tree is the most work for a union-find.
    let mut list = match rng.u8(..8) {
        0 => EdgeList::ring(size),
        1 => EdgeList::random_tree(size, rng),
        _ => EdgeList::random(size, rng),
    };
    if rng.u8(..3) == 0 {
        let split = rng.usize(..size);
        list = list.filtered(&|link| (link.from < split) == (link.to < split));
    }
    let depth = Query::undirected(&list).forest().distance;
    if rng.u8(..8) > 0 {
        list = list.filtered(&|link| depth[link.from] != depth[link.to]);
    }
    if rng.bool() {
        let from = rng.usize(..size);
        let same_side = Vec::from_iter((0..size).filter(|&to| depth[from] % 2 == depth[to] % 2));
        list.links.extend(rng.choice(same_side).map(|to| Link::from((from, to))));
    }
    Query::scrambled(&list, rng)
}

fn shapes(size: usize) -> Vec<Shape<Query>> {
    let shape = |name, about, build: fn(usize) -> EdgeList| {
        Shape::new(name, about, size, move |size, _| Query::undirected(&build(size)))
    };
    let ring = |name, about, length: fn(usize) -> usize| {
        Shape::new(name, about, size, move |size, rng| {
            Query::scrambled(&EdgeList { node_count: size, ..EdgeList::ring(length(size)) }, rng)
        })
    };
    vec![
        shape("pairs", "separate pairs, and then a ring of five", |size| {
            stars(size - 5, 2).beside(&EdgeList::ring(5))
        }),
        shape("claws", "separate stars of four, and a triangle in their midst", |size| {
            let middle = size / 8 * 4;
            stars(middle, 4).beside(&EdgeList::ring(3)).beside(&stars(size - middle - 3, 4))
        }),
        shape("star", "a star whose last two tips are joined", |size| {
            EdgeList::star(size).joined(&EdgeList::new(size, [(size - 2, size - 1)]))
        }),
        shape("bare_star", "one node that is joined to all the others", EdgeList::star),
        shape("falling", "a chain numbered downwards, which ends in a triangle", |size| {
            falling(size).joined(&EdgeList::new(size, [(1, 3)]))
        }),
        shape("bare_falling", "a chain numbered downwards", falling),
        shape("layers", "layers of three nodes, each joined to the whole of the next", |size| {
            EdgeList::pairs(size, |from, to| from / 3 + 1 == to / 3)
        }),
        shape(
            "late",
            "a long chain, and a triangle in a piece of its own at the very end",
            |size| EdgeList::chain(size - 3).beside(&EdgeList::ring(3)),
        ),
        ring("odd", "one ring of odd length, numbered at random", |size| (size - 1) | 1),
        ring("even", "one ring of even length, numbered at random", |size| size & !1),
        shape("complete", "two sides with every edge between them", |size| {
            EdgeList::pairs(size, |from, to| from % 2 < to % 2)
        }),
    ]
}

fn stars(size: usize, each: usize) -> EdgeList {
    EdgeList::new(size, (0..size).map(|tip| (tip / each * each, tip)))
}

fn falling(size: usize) -> EdgeList {
    EdgeList::ring(size).filtered(&|link| link.from > 0)
}
