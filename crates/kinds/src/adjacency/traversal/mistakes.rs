//! How visiting orders go wrong.

use std::collections::BTreeSet;

use kata_judge::prelude::*;

use super::check::{arrivals_and_departures, check_breadth_first, check_depth_first, check_nodes};
use crate::adjacency::mistakes::*;
use crate::adjacency::query::Query;
use crate::mistakes::*;

kata_judge::mistakes! {
    START_DOUBLED "start-listed-twice"
    "The start is listed twice, even when no edge leads back to it. It is added both before the loop and inside it."
    LAST_LEFT_OUT "last-left-out"
    "A node is listed only if it leads on to another. Look for a `break` or `continue` that comes before the listing."
    ALL_COMPONENTS "all-components"
    "Every node is listed, reachable or not. The search should begin at the start and nowhere else."
}

type OrderRow = Row<Query, Vec<usize>>;
type Checker = fn(&Query, &[usize]) -> Result<(), Flaw>;

pub fn depth_first_rows() -> Vec<OrderRow> {
    let turns = [
        turn(QUEUE_FOR_STACK, |input, order| check_breadth_first(input, order).is_ok()),
        symptom(MARKED_ON_PUSH, is_marked_on_push),
        symptom(POSTORDER, |input, order| {
            let leaves = |input| arrivals_and_departures(&input)[1].iter().rev().eq(order);
            in_both_orders(input).into_iter().any(leaves)
        }),
    ];
    rows(check_depth_first, turns.into())
}

pub fn breadth_first_rows() -> Vec<OrderRow> {
    let goes_deep = turn(STACK_FOR_QUEUE, |input, order| {
        is_marked_on_push(input, order) || check_depth_first(input, order).is_ok()
    });
    rows(check_breadth_first, vec![goes_deep])
}

/// `turns` are the rows for a search that takes the right nodes in the wrong turn.
fn rows(check: Checker, turns: Vec<OrderRow>) -> Vec<OrderRow> {
    let right_if = |mistake, change: fn(&Query, &[usize]) -> (Query, Vec<usize>)| {
        Row::symptom(mistake, move |input, order: &Vec<usize>| {
            let (input, order) = change(input, order);
            check(&input, &order).is_ok()
        })
    };
    let mut rows = vec![
        symptom(LAST_LEFT_OUT, misses_nodes).provided(|_, _, it| {
            it.fails(&Query::new(1, &[], [0, 0]))
                && matches!(it.on(&chain()), Ending::Wrong(order) if order == CHAIN[..7])
        }),
        right_if(START_LEFT_OUT, |input, order| (input.clone(), [&[input.start], order].concat())),
        symptom(START_DOUBLED, |input, order| order.starts_with(&[input.start; 2]))
            .provided(|_, _, it| it.fails(&chain())),
        right_if(START_IGNORED, |input, order| (Query { start: 0, ..input.clone() }, order.into()))
            .provided(|_, _, it| it.fails(&chain())),
        right_if(EDGES_TWO_WAY, |input, order| {
            (input.with_links(&input.links().both_ways()), order.into())
        }),
        symptom(ALL_COMPONENTS, |input, order| {
            input.levels().order.len() < input.size() && set(order).into_iter().eq(0..input.size())
        }),
        symptom(POSTORDER, |input, order| {
            has_right_nodes(input, order) && order.last() == Some(&input.start)
        }),
        symptom(ORDER_LOST, has_right_nodes).provided(|_, _, it| it.fails(&chain())),
    ];
    rows.extend(triggers());
    rows.extend(turns);
    rows.extend([
        symptom(NEVER_MARKED, has_repeats).provided(|_, _, it| never_marks(it)),
        symptom(EXPANDED_TWICE, has_repeats),
        symptom(NEVER_ADVANCES, misses_nodes)
            .provided(|_, _, it| never_advances(it) && it.reads_on(&chain()) > 0),
        symptom(NEIGHBOURS_SKIPPED, misses_nodes).provided(|_, _, it| {
            !passes_fan(it, [2, 3, 4])
                && it.reads_on(&fan([2, 3, 4], 0)) > 0
                && !stops_at_a_leaf(it)
        }),
        symptom(STOPS_EARLY, |input, order| input.size() <= 30 && misses_nodes(input, order))
            .provided(|_, _, it| it.passes(&chain()))
            .stays_on(with_spare_node),
        symptom(FRONTIER_REORDERED, is_search_order).provided(|_, _, it| it.fails(&tree())),
    ]);
    rows
}

fn symptom(mistake: Mistake, fits: fn(&Query, &[usize]) -> bool) -> OrderRow {
    Row::symptom(mistake, move |input, order: &Vec<usize>| fits(input, order))
}

/// Small graphs leave many orders alike, so the order on a large tree must fit too.
fn turn(mistake: Mistake, fits: fn(&Query, &[usize]) -> bool) -> OrderRow {
    symptom(mistake, fits).provided(
        move |_, _, it| matches!(it.on(&tree()), Ending::Wrong(order) if fits(&tree(), &order)),
    )
}

/// A chain has one right order, whatever the search.
const CHAIN: [usize; 8] = [3, 6, 0, 7, 2, 5, 1, 4];

fn chain() -> Query {
    Query::new(8, &Vec::from_iter(CHAIN.into_iter().zip(CHAIN[1..].to_vec())), [CHAIN[0], 0])
}

/// On a tree it does not matter when nodes are marked, so the order shows only whose turn is next.
/// It is numbered so that no order of the numbers is an order of search.
fn tree() -> Query {
    let label = |place: usize| (place * 12 + 5) % 31;
    let edges = Vec::from_iter((1..31).map(|place| (label((place - 1) / 2), label(place))));
    Query::new(31, &edges, [label(0), 0])
}

/// Whether a fan is answered rightly once no node in it is a dead end.
fn stops_at_a_leaf(solution: &Solution<Query, Vec<usize>>) -> bool {
    solution.passes(&Query::new(4, &[(0, 1), (0, 2), (0, 3), (1, 0), (2, 0), (3, 0)], [0, 0]))
}

fn set(nodes: &[usize]) -> BTreeSet<usize> {
    nodes.iter().copied().collect()
}

fn has_repeats(_: &Query, order: &[usize]) -> bool {
    set(order).len() < order.len()
}

fn has_right_nodes(input: &Query, order: &[usize]) -> bool {
    !has_repeats(input, order) && set(order) == set(&input.levels().order)
}

fn misses_nodes(input: &Query, order: &[usize]) -> bool {
    let reachable = set(&input.levels().order);
    !has_repeats(input, order) && order.len() < reachable.len() && set(order).is_subset(&reachable)
}

/// Whether it has the right nodes, and an edge leads to each from an earlier one.
fn is_search_order(input: &Query, order: &[usize]) -> bool {
    let mut found = BTreeSet::from([input.start]);
    check_nodes(input, order).is_ok()
        && order.iter().all(|&node| {
            let was_found = found.contains(&node);
            found.extend(&input.graph[node]);
            was_found
        })
}

/// A solution may go through each list from either end.
fn in_both_orders(input: &Query) -> [Query; 2] {
    [input.clone(), input.with_links(&input.links().listed_backwards())]
}

/// Whether a stack that marks nodes as it pushes them pushes or pops them in this order.
fn is_marked_on_push(input: &Query, order: &[usize]) -> bool {
    in_both_orders(input).iter().any(|input| {
        let (mut stack, mut marked) = (vec![input.start], BTreeSet::from([input.start]));
        let (mut pushed, mut popped) = (stack.clone(), Vec::new());
        while let Some(node) = stack.pop() {
            popped.push(node);
            for &next in input.graph[node].iter().filter(|&&next| marked.insert(next)) {
                stack.push(next);
                pushed.push(next);
            }
        }
        pushed == order || popped == order
    })
}
