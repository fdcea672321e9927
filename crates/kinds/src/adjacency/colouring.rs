//! Whether an undirected graph can be coloured with two colours, and how that goes wrong.

use kata_judge::prelude::*;

use super::query::Query;
use crate::edge_list::{EdgeList, Link};
use crate::mistakes::*;
use crate::union_find::{Style, UnionFind};

kata_judge::mistakes! {
    CONFLICT_LOST "conflict-lost"
    "A clash is reported only when it is right at the search's root. What happens to a `false` that is found further down?"
    CONFLICT_OVERWRITTEN "conflict-overwritten"
    "An odd cycle counts in the last piece of the graph, but not in an earlier one. One clash settles the answer, whatever comes after it."
    COLOURS_RETRIED "colours-retried"
    "Colourings are tried one after another. Once one node of a piece has a colour the rest have no choice, so there is nothing to try again."
    CONFLICT_UNSEEN "conflict-never-checked"
    "Even a triangle passes, so two coloured neighbours are never compared. Is a neighbour that has a colour skipped, or does the search never get past its root?"
    NO_TRAVERSAL "coloured-out-of-order"
    "A node is given a free choice of colour though its piece already has some. Colours must spread along edges before a new one is picked."
    ANY_CYCLE "any-cycle-rejected"
    "Meeting a node again is taken for a clash. An even cycle is fine: it matters which colour the node has."
    COLOUR_NOT_FLIPPED "colour-not-alternated"
    "Even a graph with no cycle is rejected. A neighbour belongs on the other side from the current node and must then stay there, and only two neighbours on one side are a clash."
    ONE_BRANCH_DECIDES "one-branch-decides"
    "A bare odd cycle is found, but not one with side branches. Every neighbour has to be followed, and a clash in one branch must outlast the branches after it."
    PIECES_REJECTED "pieces-rejected"
    "A graph is rejected for being in several pieces. It need not be connected: each piece is coloured by itself."
    ROOT_UNCOLOURED "root-uncoloured"
    "Every piece is searched, but after the first, a clash with the node that the search began at goes unseen. Does each search give its first node a colour?"
}

const LONE_NODE_ADVICE: &str = "It fails only where a node has no neighbours. Such a node takes either colour, and says nothing about the others.";
const ONE_PIECE_ADVICE: &str = "An odd cycle is found in the first piece of the graph, but not in a later one. A search reaches only its own piece.";
const SHORT_CYCLES_ADVICE: &str = "Triangles are found, but longer odd cycles are not. Colours have to spread through the whole piece, and two depths clash whenever both are odd or both are even.";

pub fn is_bipartite(input: &Query) -> bool {
    let depth = input.forest().distance;
    (0..input.size()).all(|from| input.graph[from].iter().all(|&to| depth[from] != depth[to]))
}

pub fn rows() -> Vec<Row<Query, bool>> {
    let mut rows = vec![
        Row::model(CONFLICT_UNSEEN, |_| true),
        // What runs away only on a larger graph may be exponential, and not endless.
        Row::trigger(NEVER_MARKED, |input: &Query| input.without(&|_| true))
            .if_endless()
            .when(|input, _| input.size() <= 16),
    ];
    for (mistake, style) in Style::flawed() {
        let ways = [[false, false], [false, true], [true, false], [true, true]];
        rows.extend(ways.map(|way| Row::model(mistake, move |input| unite(input, style, way))));
    }
    rows.extend(missed_clashes());
    rows.extend(false_clashes());
    rows
}

/// Unites each node's neighbours, either with the first of them or with a twin of the node that
/// stands for its other side.
fn unite(input: &Query, style: Style, [has_twins, checks_last]: [bool; 2]) -> bool {
    let (count, links) = (input.size(), &input.links().links);
    let mut sets = UnionFind::styled(2 * count, style);
    for &Link { from, to, .. } in links {
        if !checks_last && sets.find(from) == sets.find(to) {
            return false;
        }
        let pairs = if has_twins {
            vec![(from, to + count), (to, from + count)]
        } else {
            vec![(to, input.graph[from][0])]
        };
        for (a, b) in pairs {
            sets.union(a, b);
        }
    }
    !checks_last || links.iter().all(|link| sets.find(link.from) != sets.find(link.to))
}

type Solver<'a> = Solution<'a, Query, bool>;

/// Whether the solution is right on a small graph, given by the two digits of each edge.
fn ok(solution: &Solver, edges: &str) -> bool {
    let digit = |edge: &str, at: usize| usize::from(edge.as_bytes()[at] - b'0');
    let links = Vec::from_iter(edges.split(' ').map(|edge| (digit(edge, 0), digit(edge, 1))));
    let count = links.iter().map(|&(from, to)| from.max(to) + 1).max().unwrap_or(1);
    solution.passes(&Query::undirected(&EdgeList::new(count, links)))
}

const TRIANGLE: &str = "01 12 20";
const EARLY_TRIANGLE: &str = "01 12 20 34";
const LATE_TRIANGLE: &str = "01 23 34 42";
const HANGING_TRIANGLE: &str = "01 12 23 34 42";
const LATE_HANGING_TRIANGLE: &str = "01 23 34 45 56 64";
const BRANCHING_TRIANGLE: &str = "01 12 20 03 14 25";
const SQUARE: &str = "01 12 23 30";
const RING_OF_FIVE: &str = "01 12 23 34 40";
const RING_OF_NINE: &str = "01 12 23 34 45 56 67 78 80";
const TWO_PIECES: &str = "01 23";
const CHAIN: &str = "01 12 23";
const STAR: &str = "01 02 03 04";
const TREE: &str = "01 02 13 14 25 26";
/// Four nodes, as a self-loop is dropped.
const EDGELESS: &str = "33";

/// The solution returns `answer` wrongly, and `shows` the mistake on the small graphs.
fn says(mistake: Mistake, answer: bool, shows: fn(&Solver) -> bool) -> Row<Query, bool> {
    Row::symptom(mistake, move |_, it| *it == answer)
        .provided(move |_, _, solution| shows(solution))
}

/// The first piece that has the whole graph's answer, alone.
fn one_piece(input: &Query) -> Option<Query> {
    let mut pieces = input.pieces().into_iter().map(|nodes| input.only(&nodes));
    pieces.find(|piece| piece.size() < input.size() && is_bipartite(piece) == is_bipartite(input))
}

/// With a new neighbour for each node that has none, if there is such a node.
fn without_lone_nodes(input: &Query) -> Option<Query> {
    let lone = Vec::from_iter((0..input.size()).filter(|&node| input.graph[node].is_empty()));
    let more = EdgeList::new(input.size() + lone.len(), lone.into_iter().zip(input.size()..));
    (!more.links.is_empty()).then(|| input.with_links(&input.links().joined(&more.both_ways())))
}

fn has_triangle(input: &Query) -> bool {
    let closes =
        |link: &Link| input.graph[link.from].iter().any(|it| input.graph[link.to].contains(it));
    input.links().links.iter().any(closes)
}

fn missed_clashes() -> Vec<Row<Query, bool>> {
    vec![
        Row::trigger(LONE_NODE, without_lone_nodes).advice(LONE_NODE_ADVICE),
        says(CONFLICT_OVERWRITTEN, true, |it| ok(it, LATE_TRIANGLE) && !ok(it, EARLY_TRIANGLE))
            .gone_on(one_piece),
        says(ROOT_UNCOLOURED, true, |it| !ok(it, LATE_TRIANGLE) && ok(it, LATE_HANGING_TRIANGLE))
            .gone_on(one_piece),
        says(ONE_COMPONENT, true, |it| ok(it, HANGING_TRIANGLE) && !ok(it, LATE_HANGING_TRIANGLE))
            .gone_on(one_piece)
            .advice(ONE_PIECE_ADVICE),
        says(ONE_BRANCH_DECIDES, true, |it| {
            ok(it, RING_OF_FIVE) && ok(it, HANGING_TRIANGLE) && !ok(it, BRANCHING_TRIANGLE)
        }),
        says(CONFLICT_LOST, true, |it| ok(it, TRIANGLE) && !ok(it, HANGING_TRIANGLE)),
        says(SHORT_CYCLES_ONLY, true, |it| {
            ok(it, HANGING_TRIANGLE) && !(ok(it, RING_OF_FIVE) && ok(it, RING_OF_NINE))
        })
        .when(|input, _| !has_triangle(input))
        .advice(SHORT_CYCLES_ADVICE),
    ]
}

fn false_clashes() -> Vec<Row<Query, bool>> {
    vec![
        // No slip in alternating shows without edges, and one that spares a chain spares a star.
        says(COLOUR_NOT_FLIPPED, false, |it| {
            ok(it, EDGELESS) && (!ok(it, CHAIN) || (ok(it, STAR) && !ok(it, TREE)))
        }),
        says(PIECES_REJECTED, false, |it| ok(it, TREE) && !ok(it, TWO_PIECES)).gone_on(one_piece),
        says(ANY_CYCLE, false, |it| ok(it, CHAIN) && !ok(it, SQUARE))
            .when(|input, _| input.graph.edge_count() / 2 + input.pieces().len() > input.size()),
        says(NO_TRAVERSAL, false, |it| ok(it, EDGELESS) && ok(it, CHAIN) && !ok(it, STAR)),
        Row::trigger(NO_TRAVERSAL, |input: &Query| Some(input.only(&input.forest().order)))
            .when(|_, ending| matches!(ending, Ending::Wrong(false))),
    ]
}
