//! The mistakes that are made on edge lists, and the rows that several tasks share.

use kata_judge::prelude::*;

use super::network::Network;
use crate::edge_list::{EdgeList, Link, levels};
pub use crate::mistakes::*;
use crate::union_find::{Style, UnionFind};

kata_judge::mistakes! {
    COUNTED_FROM_ZERO "nodes-count-from-one"
    "The nodes are 1 to n. A list of n slots has none for node n, and a loop that stops before n leaves it out."
    SPARE_SLOT "spare-slot-counted"
    "Even a plain chain is taken for out of reach, so the final test asks for a node too many. If your table has n + 1 slots, slot 0 is no node and is never reached."
    UNREACHED_IGNORED "unreached-node-ignored"
    "It is right wherever the signal gets everywhere. Each of the n nodes must be reached, even one that no link mentions, or else the answer is -1."
    NOT_ACCUMULATED "time-not-accumulated"
    "On a chain the answer is one link's time. A node is reached at the time of the node before it plus that of the link."
    HOPS_COUNTED "hops-counted"
    "The answer counts links, as a breadth-first search does. Here each link has a weight of its own."
    ROUTE_NOT_PRUNED "route-not-pruned"
    "A node is explored again by a route that is no better than one already known. Go on only when the cost strictly improves, or ties multiply and a cycle of zeroes never ends."
    CYCLE_UNSEEN "cycle-never-checked"
    "Even a plain cycle goes unnoticed. Meeting a course that is still being explored is not the same as meeting a finished one, and the news has to reach the top."
    SEEN_TAKEN_FOR_JOINED "seen-taken-for-joined"
    "Two nodes are taken to be joined because each has been in an earlier edge. They may have been in different groups."
    DEPENDS_ON_ORDER "depends-on-edge-order"
    "The same graph is answered rightly when each edge adds one new node to a group. An edge can also join two whole groups, and then all of both must end up together."
}

pub const PACKED_KEY_ADVICE: &str = "It fails only once the numbers are large and far apart. If a pair is packed into one key, the multiplier must exceed every number. A tuple cannot collide.";

/// Without a direction, a search that ends at the first seen node follows the same links.
pub const ONE_EDGE_EACH: &str = "Only one edge of each node is followed. Is its list replaced where it should be added to, or does a `break` end the search at a node that was seen before?";

/// With only the last link that leaves each node, as when a map's entry is replaced.
pub fn last_links_only(list: &EdgeList) -> EdgeList {
    let mut kept: Vec<_> =
        list.leaving().iter().filter_map(|places| places.last().copied()).collect();
    kept.sort_unstable();
    EdgeList::new(list.node_count, kept.into_iter().map(|place| list.links[place]))
}

/// Without the nodes that no link mentions, if any node is left.
pub fn without_lone_nodes(list: &EdgeList) -> Option<EdgeList> {
    let degrees = list.both_ways().in_degrees();
    let kept: Vec<_> = (0..list.node_count).filter(|&node| degrees[node] > 0).collect();
    (!kept.is_empty()).then(|| list.relabelled(kept.len(), &|node| kept.binary_search(&node).ok()))
}

/// Models of a right search for cheapest routes on a graph that was built wrongly.
pub fn misread_links(solve: fn(&Network) -> i32) -> Vec<Row<Network, i32>> {
    type Misreading = fn(&EdgeList) -> EdgeList;
    let misreadings: [(Mistake, Misreading); 4] = [
        (EDGES_TWO_WAY, EdgeList::both_ways),
        (EDGES_REVERSED, EdgeList::reversed),
        (EDGES_OVERWRITTEN, last_links_only),
        (HOPS_COUNTED, |list| list.reweighted(&mut |_| 1)),
    ];
    let model = |(mistake, misread): (_, Misreading)| {
        Row::model(mistake, move |it: &Network| solve(&it.with(misread(&it.list))))
    };
    let mut rows = Vec::from(misreadings.map(model));
    rows.push(Row::model(START_IGNORED, move |it: &Network| {
        solve(&Network { start: 0, ..it.clone() })
    }));
    rows
}

/// It is right once the weights are small, and wrong on a plain chain of weights like these.
pub fn infinity_too_small(chain: fn(EdgeList) -> Network) -> Row<Network, i32> {
    let lighter = |it: &Network| it.changed_to(it.list.reweighted(&mut |link| link.weight.min(1)));
    Row::trigger(INFINITY_TOO_SMALL, lighter).rare().if_wrong().provided(move |it, _, solution| {
        let heaviest = it.list.links.iter().map(|link| link.weight).max().unwrap_or(1);
        let of = |weight| chain(EdgeList::chain(it.count()).reweighted(&mut |_| weight));
        solution.fails(&of(heaviest)) && solution.passes(&of(1))
    })
}

/// A union-find in `style` after all the links, and for each link whether it joined two groups.
pub fn unions(list: &EdgeList, style: Style) -> (UnionFind, Vec<bool>) {
    let mut sets = UnionFind::styled(list.node_count, style);
    let joined = list.links.iter().map(|link| sets.union(link.from, link.to)).collect();
    (sets, joined)
}

/// A model for each flawed union-find. `answer` is given what [`unions`] returns.
pub fn flawed_unions<A: 'static>(
    answer: fn(&Network, UnionFind, Vec<bool>) -> A,
) -> Vec<Row<Network, A>> {
    let model = |(mistake, style)| {
        Row::model(mistake, move |it: &Network| {
            let (sets, joined) = unions(&it.list, style);
            answer(it, sets, joined)
        })
    };
    Style::flawed().into_iter().map(model).collect()
}

/// For each link, whether either of its ends is in no earlier link.
pub fn brings_a_new_node(list: &EdgeList) -> Vec<bool> {
    let mut is_new = vec![true; list.node_count];
    let mut take = |node| std::mem::take(&mut is_new[node]);
    list.links.iter().map(|link| take(link.from) | take(link.to)).collect()
}

/// For the faults in merging groups that no model has. The same graph is numbered and listed as a
/// search meets it, with the old node first in each edge or with the new one.
pub fn depends_on_order<A: 'static>() -> [Row<Network, A>; 2] {
    fn as_met(list: &EdgeList) -> EdgeList {
        let order = levels(&list.both_ways().graph(), &Vec::from_iter(0..list.node_count)).order;
        let place = |node| order.iter().position(|&other| other == node);
        let mut list = list.relabelled(list.node_count, &place).ascending();
        list.links.sort_by_key(|&Link { from, to, .. }| (to, from));
        list
    }
    let old_first = |it: &Network| it.changed_to(as_met(&it.list));
    let new_first = |it: &Network| it.changed_to(as_met(&it.list).numbered_backwards().reversed());
    [Row::trigger(DEPENDS_ON_ORDER, old_first), Row::trigger(DEPENDS_ON_ORDER, new_first)]
        .map(Row::if_wrong)
}

/// An index of exactly the number of nodes went past the end, as it does even on a plain input.
pub fn no_slot_for_last_node<A: 'static>(plain: fn(usize) -> EdgeList) -> Row<Network, A> {
    let is_one_past = |it: &Network, text: &str| {
        text.contains(&format!("the len is {0} but the index is {0}", it.count()))
    };
    Row::panic(COUNTED_FROM_ZERO, is_one_past).stays_on(move |_| Some(plain(4).into()))
}
