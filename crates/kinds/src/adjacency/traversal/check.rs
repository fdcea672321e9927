//! Right visiting orders.

use kata_judge::prelude::*;

use crate::adjacency::query::Query;
use crate::edge_list::{Levels, UNREACHED};

/// The nodes as a recursive search arrives at them, and as it leaves them.
pub fn arrivals_and_departures(input: &Query) -> [Vec<usize>; 2] {
    let mut seen = vec![false; input.size()];
    seen[input.start] = true;
    let (mut arrivals, mut departures) = (vec![input.start], Vec::new());
    let mut path = vec![(input.start, input.graph[input.start].iter())];
    while let Some((_, waiting)) = path.last_mut() {
        match waiting.find(|&&next| !std::mem::replace(&mut seen[next], true)) {
            Some(&next) => {
                arrivals.push(next);
                path.push((next, input.graph[next].iter()));
            }
            None => departures.extend(path.pop().map(|(node, _)| node)),
        }
    }
    [arrivals, departures]
}

pub fn preorder(input: &Query) -> Vec<usize> {
    let [arrivals, _] = arrivals_and_departures(input);
    arrivals
}

/// Checks that `order` begins at the start and holds each reachable node once.
pub fn check_nodes(input: &Query, order: &[usize]) -> Result<Levels, Flaw> {
    let (levels, start) = (input.levels(), input.name(input.start));
    let blame = |verb: &str, node: usize, why: &str| {
        Err(Flaw::at([node], format!("It {verb} {}{why}.", input.name(node))))
    };
    let mut listed = vec![false; input.size()];
    for &node in order {
        match levels.distance.get(node) {
            None => return blame("lists", node, ", but there is no such node"),
            Some(&UNREACHED) => {
                return blame("lists", node, &format!(", which {start} cannot reach"));
            }
            _ if listed[node] => return blame("lists", node, " more than once"),
            _ => listed[node] = true,
        }
    }
    match levels.order.iter().find(|&&node| !listed[node]) {
        Some(&node) if node == input.start => blame("leaves out", node, ", the start"),
        Some(&node) => blame("leaves out", node, &format!(", which {start} can reach")),
        None if order[0] == input.start => Ok(levels),
        None => blame("begins with", order[0], &format!(", but the search starts at {start}")),
    }
}

pub fn check_breadth_first(input: &Query, order: &[usize]) -> Result<(), Flaw> {
    let distance = check_nodes(input, order)?.distance;
    let Some(pair) = order.windows(2).find(|pair| distance[pair[0]] > distance[pair[1]]) else {
        return Ok(());
    };
    let [(far, long), (near, short)] = [pair[0], pair[1]]
        .map(|node| (input.name(node), words::count(distance[node] as usize, "edge")));
    Err(Flaw::at(pair, format!("It lists {far} ({long} from the start) before {near} ({short}).")))
}

/// Follows `order` as a depth-first search would have to: each node must be a neighbour of the
/// deepest node that still has an unvisited one.
pub fn check_depth_first(input: &Query, order: &[usize]) -> Result<(), Flaw> {
    check_nodes(input, order)?;
    let graph = &input.graph;
    let mut visited = vec![false; graph.node_count()];
    // The latest visited node with an edge to each node. It saves searching a long list.
    let mut latest_source = vec![UNREACHED; graph.node_count()];
    let mut path: Vec<(usize, &[usize])> = Vec::new();
    for &node in order {
        while let Some((deepest, waiting)) = path.last_mut() {
            match waiting.split_first() {
                None => drop(path.pop()),
                Some((&next, rest)) if visited[next] => *waiting = rest,
                Some(_) if latest_source[node] as usize == *deepest => break,
                Some((&next, _)) => {
                    let [name, deepest, next] = [node, *deepest, next].map(|node| input.name(node));
                    let message = format!(
                        "It goes to {name} while {deepest} still has an unvisited neighbour, {next}. A depth-first search goes there first."
                    );
                    return Err(Flaw::at([node], message));
                }
            }
        }
        visited[node] = true;
        for &next in &graph[node] {
            latest_source[next] = node as u32;
        }
        if !graph[node].is_empty() {
            path.push((node, &graph[node]));
        }
    }
    Ok(())
}
