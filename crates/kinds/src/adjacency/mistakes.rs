//! Rows for any search of a directed graph, whether it returns an order or a path.

use std::collections::HashSet;

use kata_judge::prelude::*;

use super::query::Query;
use super::shapes;
use crate::board::mistakes::KEYS_COLLIDE;
use crate::edge_list::{EdgeList, UNREACHED};
use crate::mistakes::*;

kata_judge::mistakes! {
    REPEATED_EDGE "repeated-edge"
    "It fails only where a list names a node twice. Both copies pass your test before either is marked."
    SELF_LOOP "self-loop"
    "It fails only where a node has an edge to itself. Is the node already marked when its own list is read?"
    ASSUMES_SORTED "assumes-sorted-lists"
    "It fails only where a list of neighbours is out of order. A binary search, or a loop that stops at a larger number, needs an order that nobody promised."
    FRONTIER_REORDERED "frontier-reordered"
    "The right nodes are reached, but those that wait are taken out of turn. A heap, a set, a sort and `swap_remove` all forget the order in which they joined."
    EVERY_PATH_KEPT "every-path-kept"
    "The search is linear, but all the shortest paths are then listed, and they can double with each step. One is enough, so one parent for each node is too."
    LIST_RESCANNED "list-rescanned"
    "After each dead end, the same list is scanned again from its beginning. Remember how far along it you had got."
}

const KEYS_ADVICE: &str = "The same graph is answered rightly with low numbers, and no single number is too large. If an edge's ends are packed into one key, the multiplier must exceed every node. A tuple cannot collide.";
const FRONTIER_ADVICE: &str = "Each step goes through all the nodes that are waiting, as a search, a sort or a print of them does. A step should touch only the node that it takes, and that node's list.";

/// Node 1 leads to `tips`, which are 2, 3 and 4 in some order.
pub fn fan(tips: [usize; 3], target: usize) -> Query {
    Query::new(5, &tips.map(|tip| (1, tip)), [1, target])
}

pub fn passes_fan<A>(solution: &Solution<Query, A>, tips: [usize; 3]) -> bool {
    tips.iter().all(|&tip| solution.passes(&fan(tips, tip)))
}

/// A chain from 0 to 4, and an edge from 3 back to `back`. Node 5 is out of reach.
pub fn lasso(back: usize, target: usize) -> Query {
    Query::new(6, &[(0, 1), (1, 2), (2, 3), (3, back), (3, 4)], [0, target])
}

pub fn reaches_a_cycle(input: &Query) -> bool {
    let distance = input.levels().distance;
    input.links().filtered(&|link| distance[link.from] != UNREACHED).directed_cycle().is_some()
}

/// With the target out of reach only the search can loop, and not the walk back along parents.
pub fn never_marks<A>(solution: &Solution<Query, A>) -> bool {
    solution.never_ends(&lasso(1, 5)) && !solution.never_ends(&lasso(4, 5))
}

/// Whether the solution fails from the middle of a chain, and reads no more if it is longer.
pub fn never_advances<A>(solution: &Solution<Query, A>) -> bool {
    let [short, long] = [7, 11].map(|count| {
        Query::of_graph(EdgeList::chain(count).both_ways().graph(), [count / 2, count - 1])
    });
    solution.fails(&long) && solution.reads_on(&long) == solution.reads_on(&short)
}

/// With one more node, which puts right a bound that is one short.
pub fn with_spare_node(input: &Query) -> Option<Query> {
    Some(input.with_links(&EdgeList { node_count: input.size() + 1, ..input.links().clone() }))
}

/// With every number one higher, so that node 0 plays no part.
fn without_node_zero(input: &Query) -> Option<Query> {
    let list = input.links().relabelled(input.size() + 1, &|node| Some(node + 1));
    Some(Query::of_graph(list.graph(), [input.start + 1, input.target + 1]))
}

/// Whether the solution passes once the nodes that it can reach have low numbers, and also with
/// their own numbers if all edges leave the start. No one number is then too large.
fn mixes_up_edges<A>(input: &Query, solution: &Solution<Query, A>) -> bool {
    let reached = input.levels().order;
    let target = reached.iter().position(|&node| node == input.target).unwrap_or(0);
    let star = EdgeList::new(input.size(), reached.iter().map(|&node| (input.start, node)));
    reached.len() * 20 < input.size()
        && solution.passes(&Query { target, ..input.only(&reached) })
        && solution.passes(&input.with_links(&star))
}

/// A trigger for a feature that most small random graphs have. It could be in every failure by
/// chance, so the solution must also cope with cycles and forks that lack all such features.
fn only_with<A: 'static>(mistake: Mistake, without: fn(&Query) -> Option<Query>) -> Row<Query, A> {
    let forks = Query::new(5, &[(0, 1), (0, 2), (1, 2), (2, 1), (1, 3), (2, 3), (3, 4)], [0, 4]);
    Row::trigger(mistake, without)
        .provided(move |_, _, it| it.passes(&forks) && it.passes(&lasso(1, 4)))
}

/// The features of a graph without which a solution is right.
pub fn triggers<A: 'static>() -> Vec<Row<Query, A>> {
    let without_repeats = |input: &Query| {
        let (list, mut met) = (input.links(), HashSet::new());
        let firsts = EdgeList::new(
            input.size(),
            list.links.iter().copied().filter(|it| met.insert(it.ends())),
        );
        (firsts != *list).then(|| input.with_links(&firsts))
    };
    let sorted = |input: &Query| Some(input.with_links(&input.links().sorted()));
    vec![
        Row::ending(NEVER_MARKED, |input, _| reaches_a_cycle(input))
            .if_endless()
            .provided(|_, _, it| never_marks(it)),
        only_with(SELF_LOOP, |input| input.without(&|link| link.from == link.to)),
        only_with(REPEATED_EDGE, without_repeats).if_wrong(),
        only_with(START_NOT_MARKED, |input| input.without(&|link| link.to == input.start)),
        Row::trigger(ZERO_AS_NONE, without_node_zero).stays_on(with_spare_node).if_wrong(),
        Row::trigger(ASSUMES_SORTED, sorted).if_wrong().provided(|_, _, it| {
            passes_fan(it, [2, 3, 4]) && !(passes_fan(it, [4, 3, 2]) && passes_fan(it, [3, 4, 2]))
        }),
        Row::symptom(KEYS_COLLIDE, |input: &Query, _| input.size() > 100)
            .provided(|input, _, it| mixes_up_edges(input, it))
            .advice(KEYS_ADVICE),
    ]
}

/// The causes of a slow search, by the first of the stock shapes that shows it.
pub fn slow_rows<A: 'static>(has_target: bool) -> Vec<Row<Query, A>> {
    use Measure::{Bytes, Reads, Steps, Time};
    type Slow<'a> = Slowdown<'a, Query>;
    let on = |mistake, shapes: &'static [&str], fits: fn(&Slow) -> bool| {
        Row::slow(mistake, move |it: &Slow| shapes.contains(&it.shape) && fits(it))
    };
    fn reads_of(it: &Slow, node: usize) -> usize {
        it.reads.iter().filter(|&&read| read as usize == node).count()
    }
    fn most_reads(it: &Slow) -> usize {
        (0..it.sample.size()).map(|node| reads_of(it, node)).max().unwrap_or(0)
    }
    // A search that backs out and tries again keeps stepping along edges; a queue jumps about.
    fn walks(it: &Slow) -> bool {
        let is_edge =
            |pair: &&[u32]| it.sample.graph[pair[0] as usize].contains(&(pair[1] as usize));
        it.reads.is_empty() || it.reads.windows(2).filter(is_edge).count() * 4 > it.reads.len()
    }
    // No frontier is wide there and no path is built, but as many nodes are seen.
    fn is_quick_on_a_chain(it: &Slow) -> bool {
        let chain = shapes::chain(it.size);
        chain.without(&|link| link.to == chain.target).is_some_and(|cut| (it.is_quick_on)(&cut))
    }
    let long = &["ladder", "shuffled", "chain", "comb", "broom"];
    let mut rows = vec![
        on(UNMARKED_ON_BACKTRACK, &["ladder"], |it| it.explosive && !it.hoards && walks(it)),
        on(EXPANDED_TWICE, &["ladder"], |it| it.explosive),
        on(UNMARKED_ON_BACKTRACK, &["ladders"], |it| it.explosive && !it.hoards),
        on(EVERY_PATH_KEPT, &["ladders"], |it| it.explosive),
        on(CORRECTED_AGAIN, &["shortcuts", "shortcuts_down", "sparse"], |it| {
            it.measure != Bytes && most_reads(it) > 1
        }),
        on(EXPANDED_TWICE, &["hubs", "dense"], |it| it.measure != Bytes && most_reads(it) > 2),
        on(LIST_RESCANNED, &["star", "fans"], |it| it.measure != Bytes && most_reads(it) > 3),
        // No shorter way to the start can turn up, so only a sweep keeps coming back to it.
        on(CORRECTED_AGAIN, &["ladder"], |it| {
            it.measure == Reads && reads_of(it, it.sample.start) <= 3
        }),
        Row::slow(REPEATED_SWEEPS, |it| it.measure == Reads),
        on(QUEUE_SHIFTED, &["star", "fans"], |it| it.measure == Time && is_quick_on_a_chain(it)),
        on(LINEAR_SCAN, &["star", "fans"], |it| it.measure == Steps).advice(FRONTIER_ADVICE),
    ];
    if has_target {
        rows.push(on(PATH_COPIED, &long[..4], |it| it.measure == Bytes));
        rows.push(on(PATH_BUILT_SLOWLY, &["chain"], |it| {
            it.measure != Reads && it.measure != Bytes && is_quick_on_a_chain(it)
        }));
    }
    rows.push(Row::slow(COPY_IN_LOOP, |it| it.measure == Bytes));
    rows.push(on(LINEAR_SCAN, long, |it| it.measure == Steps));
    rows
}
