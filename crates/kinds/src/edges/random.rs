//! Random graphs for [`Edges::generate`](super::Edges::generate). A graph with no plan nearly
//! always has the same answer, so each of these keeps close to where some task's answer changes.

use kata_judge::Rng;

use crate::edge_list::{EdgeList, Link, levels};

/// Two different nodes, of at least two.
fn any_link(count: usize, rng: &mut Rng) -> Link {
    let from = rng.usize(..count);
    (from, (from + rng.usize(1..count)) % count).into()
}

/// Node 0 mostly reaches all the others, as otherwise no weight would matter. It has a link.
pub fn reaching(count: usize, rng: &mut Rng) -> EdgeList {
    let backbone = EdgeList::random_tree(if rng.u8(..4) > 0 { count } else { 2 }, rng);
    backbone.joined(&EdgeList::random(count, rng))
}

/// Without a directed cycle, but for a link or two that may close one.
pub fn nearly_acyclic(count: usize, rng: &mut Rng) -> EdgeList {
    let mut list = EdgeList::random(count, rng).ascending().simple();
    if rng.u8(..4) == 0 {
        let split = rng.usize(..count);
        list = list.filtered(&|link| (link.from < split) == (link.to < split));
    }
    for _ in 0..[0, 0, 1, 2][rng.usize(..4)] {
        let from = rng.usize(..count);
        let to = rng.usize(..=from);
        // Seldom a self-loop, which would hide every other cycle.
        if from != to || rng.u8(..4) == 0 {
            list.links.push((from, to).into());
        }
    }
    if rng.bool() { list.reversed() } else { list }
}

pub fn tree(count: usize, rng: &mut Rng) -> EdgeList {
    if rng.u8(..3) > 0 { EdgeList::random_tree(count, rng) } else { even_tree(count, rng) }
}

/// Its edges join groups of equal size, which gives a balanced union-find its deepest trees.
pub fn even_tree(count: usize, rng: &mut Rng) -> EdgeList {
    let mut links = Vec::new();
    for half in (0..).map(|level| 1 << level).take_while(|&half| half < count) {
        for middle in (half..count).step_by(2 * half) {
            links.push((
                rng.usize(middle - half..middle),
                rng.usize(middle..count.min(middle + half)),
            ));
        }
    }
    EdgeList::new(count, links)
}

/// A forest of a few trees or many, with or without cycles in them.
pub fn pieces(count: usize, rng: &mut Rng) -> EdgeList {
    let mut list = tree(count, rng);
    let one_in = [2, 4, count, 4 * count][rng.usize(..4)];
    list.links.retain(|_| rng.usize(..one_in) > 0);
    for group in list.components() {
        for _ in 0..[0, 1, group.len()][rng.usize(..3)] {
            let mut member = || group[rng.usize(..group.len())];
            list.links.push((member(), member()).into());
        }
    }
    list
}

/// A tree with an edge or two added, removed or moved, or with no change.
pub fn nearly_tree(count: usize, rng: &mut Rng) -> EdgeList {
    let mut list = tree(count, rng);
    let changes = [(0, 0), (0, 0), (0, 0), (1, 1), (1, 1), (1, 1), (2, 2), (1, 0), (0, 1), (1, 3)];
    let (removed, added) = if count > 2 { changes[rng.usize(..changes.len())] } else { (0, 0) };
    for _ in 0..removed {
        list.links.remove(rng.usize(..list.links.len()));
    }
    list.links.extend((0..added).map(|_| any_link(count, rng)));
    list
}

/// A tree of three or more nodes, and one more edge.
pub fn tree_and_one(count: usize, rng: &mut Rng) -> EdgeList {
    let mut list = tree(count, rng);
    while list.links.len() < count {
        let place = if rng.bool() { count - 1 } else { rng.usize(..count) };
        let link = any_link(count, rng);
        if !list.links.contains(&link) && !list.links.contains(&link.reversed()) {
            list.links.insert(place, link);
        }
    }
    list
}

/// Without an odd cycle, but for an edge that may close one.
pub fn nearly_two_sided(count: usize, rng: &mut Rng) -> EdgeList {
    let list = pieces(count, rng);
    let depth = levels(&list.both_ways().graph(), &Vec::from_iter(0..count)).distance;
    let mut list = list.filtered(&|link| depth[link.from] != depth[link.to]);
    for _ in 0..if count > 2 { rng.usize(..3) } else { 0 } {
        list.links.push(any_link(count, rng));
    }
    list
}
