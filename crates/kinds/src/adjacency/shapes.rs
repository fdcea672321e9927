//! Large directed graphs, each made for a kind of fault. Most keep the target out of reach, so
//! that the whole search has to run.

use kata_judge::prelude::*;

use super::query::Query;
use crate::edge_list::{EdgeList, shuffled_labels};

pub const MOST_NODES: usize = 200_000;
pub const MOST_EDGES: usize = 1_000_000;

type Edges = Vec<(usize, usize)>;

pub fn all(has_target: bool) -> Vec<Shape<Query>> {
    // With a target, half of the nodes lead only to it, so that a search from there gains nothing.
    let cut_off = move |build: fn(usize, &mut Rng) -> EdgeList| {
        move |size: usize, rng: &mut Rng| {
            let mut list = build(if has_target { size / 2 } else { size }, rng);
            if has_target {
                list.node_count = size;
                list = list.joined(&list.numbered_backwards().reversed());
            }
            Query::of_graph(list.graph(), [0, size - 1])
        }
    };
    let mut shapes = vec![
        Shape::new(
            "ladder",
            "a ladder of layers two nodes wide, each joined to the whole of the next",
            512,
            cut_off(|size, _| EdgeList::ladder(size).both_ways()),
        ),
        Shape::new(
            "shuffled",
            "a two-way chain whose nodes are numbered at random",
            2048,
            cut_off(|size, rng| shuffled(&EdgeList::chain(size).both_ways(), rng)),
        ),
        Shape::new(
            "star",
            "a star, where one node has an edge to all the others",
            // With a target, the fans take over the widest list.
            if has_target { 4096 } else { 66_000 },
            cut_off(|size, rng| shuffled(&EdgeList::star(size), rng)),
        ),
        Shape::new(
            "hubs",
            "a chain whose every node also leads to two hubs with long lists",
            2048,
            cut_off(hubs),
        ),
        Shape::new(
            "dense",
            "a graph with nearly every edge, and the start's many times over",
            290,
            dense,
        ),
        Shape::new(
            "bulk",
            "a short chain, beside nodes with as many edges as a graph may have",
            MOST_EDGES.isqrt(),
            bulk,
        ),
        Shape::new(
            "chain",
            "one long chain, whose nodes have low and high numbers in turn",
            MOST_NODES,
            |size, _| chain(size),
        ),
        Shape::new("keys", "two fans, whose tips' numbers differ by every amount", 132_000, keys),
    ];
    if has_target {
        shapes.extend([
            comb(3072),
            Shape::new(
                "fans",
                "two wide fans, left by the first tip of one and the last tip of the other",
                88_000,
                fans,
            ),
            Shape::new(
                "ladders",
                "three ladders, of which only the middle one leads to the target",
                512,
                ladders,
            ),
        ]);
    }
    let about = "a chain with ever shorter ways into a second chain, numbered downwards";
    shapes.extend([
        Shape::new(
            "shortcuts",
            "a chain with ever shorter ways into a second chain",
            1024,
            |size, _| shortcuts(size, &|node| node),
        ),
        Shape::new("shortcuts_down", about, 1024, |size, _| {
            shortcuts(size, &|node| size - 1 - node)
        }),
        Shape::new(
            "broom",
            "a chain that ends in a fan, whose first and last tips lead to all the tips",
            2048,
            broom,
        ),
        Shape::new("sparse", "a random graph with three edges for each node", 4096, |size, rng| {
            into_last(size, (0..(size - 1) * 3).map(|edge| (edge / 3, rng.usize(..size - 1))))
        }),
        // The other long shapes start at node 0, which any type can hold.
        Shape::new("high", "a short chain down from the highest node", 66_000, |size, _| {
            let last = size - 1;
            Query::new(size, &[(last, last - 1), (last - 1, last - 2)], [last, last - 2])
        }),
    ]);
    shapes
}

pub fn comb(size: usize) -> Shape<Query> {
    Shape::new("comb", "a chain with a dead end on each side of every link", size, |size, _| {
        into_last(size, (1..size).map(|node| (((node - 1) / 3 * 3).saturating_sub(1), node)))
    })
}

fn into_last(size: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Query {
    Query::new(size, &Edges::from_iter(edges), [0, size - 1])
}

/// With all but node 0 numbered at random.
fn shuffled(list: &EdgeList, rng: &mut Rng) -> EdgeList {
    let labels = shuffled_labels(list.node_count - 1, rng);
    list.relabelled(list.node_count, &|node| Some(if node == 0 { 0 } else { labels[node - 1] + 1 }))
}

/// Whichever end of a list a search takes first, one hub is queued once for each link.
fn hubs(size: usize, _: &mut Rng) -> EdgeList {
    let hub = size / 2;
    let links =
        (0..hub).flat_map(|node| [hub, (node + 1).min(hub - 1), hub + 1].map(|to| (node, to)));
    EdgeList::new(size, links.chain((hub + 2..size).flat_map(|tip| [(hub, tip), (hub + 1, tip)])))
}

/// More entries wait on a stack than the largest graph has nodes.
fn dense(size: usize, rng: &mut Rng) -> Query {
    let count = size - 1;
    let degree = count.min(MOST_EDGES / 3 / count);
    let sources = (0..count * degree).flat_map(|edge| [edge / degree, 0, 0]);
    into_last(size, sources.map(|from| (from, rng.usize(..count))))
}

/// For tables that are sized by edges. Few can be reached, so it costs a plain search little.
fn bulk(size: usize, _: &mut Rng) -> Query {
    let (reached, count) = (size / 2, size.saturating_mul(size).min(MOST_EDGES));
    let first = size - reached;
    let beside = (0..=count - reached).map(|edge| (edge % first, edge / first % size));
    let chain = (first + 1..size).map(|node| (node - 1, node));
    Query { start: first, ..into_last(size, beside.chain(chain)) }
}

/// No order of the numbers is the order of visits, so a sorted list gains nothing.
pub fn chain(size: usize) -> Query {
    let node = |at: usize| if at.is_multiple_of(2) { at / 2 } else { size - 1 - at / 2 };
    Query {
        target: node(size - 1),
        ..into_last(size, (1..size).map(|at| (node(at - 1), node(at))))
    }
}

/// Packed as `from * k + to`, an edge from 0 gets the key of an edge from 1 for any `k` below the
/// size. It is the edge into the target where `k` is a round number, or a little above one.
fn keys(size: usize, _: &mut Rng) -> Query {
    let stride = size.isqrt();
    let round = (3..18).map(|bits| 1 << bits).chain([100, 1000, 10_000, 50_000, 100_000]);
    let tips = (stride + 2..size).step_by(stride).chain(round.flat_map(|k| k + 2..k + 12));
    let fan =
        Edges::from_iter(tips.filter(|tip| (stride + 2..size).contains(tip)).map(|tip| (0, tip)));
    let second = Edges::from_iter((2..stride + 2).map(|tip| (1, tip)));
    Query::new(size, &[&fan[..], &[(0, 1)], &fan, &second].concat(), [0, 2])
}

/// A queue that overflows loses either its oldest or its newest entries, and with them the path.
fn fans(size: usize, _: &mut Rng) -> Query {
    let (hub, last) = (size / 4 + 1, size - 1);
    let fans = (1..hub).map(|tip| (0, tip)).chain((hub + 1..last).map(|tip| (hub, tip)));
    into_last(size, fans.chain([(1, hub), (last - 1, last)]))
}

/// For a linear search that is followed by an exponential hunt for the path.
fn ladders(size: usize, _: &mut Rng) -> Query {
    let third = size / 3;
    let ladder = EdgeList::ladder(third).both_ways();
    let copies = [0, third, 2 * third].into_iter().flat_map(|first| {
        ladder.relabelled(size, &|node| Some(if node == 0 { 0 } else { first + node })).links
    });
    into_last(size, [(2 * third - 1, size - 1)].into_iter().chain(copies.map(|link| link.ends())))
}

/// A search that takes nodes by number and not by distance finds the worst way first.
fn shortcuts(size: usize, label: &dyn Fn(usize) -> usize) -> Query {
    let third = (size - 1) / 3;
    let chains = (1..2 * third).filter(|&node| node != third).map(|node| (node - 1, node));
    let ways = (0..third).flat_map(|at| [(third + at, 3 * third - 1 - at), (2 * third + at, 0)]);
    let edges: Edges = chains.chain(ways).map(|(from, to)| (label(from), label(to))).collect();
    Query::new(size, &edges, [label(third), label(size - 1)])
}

/// The path is long while many nodes wait, and each of those is then found again.
fn broom(size: usize, _: &mut Rng) -> Query {
    let (hub, last_tip) = ((size - 1) / 2, size - 2);
    let fan = |from: usize| (hub + 1..=last_tip).map(move |tip| (from, tip));
    let handle = (1..=hub).map(|node| (node - 1, node));
    into_last(size, handle.chain([hub, hub + 1, last_tip].into_iter().flat_map(fan)))
}
