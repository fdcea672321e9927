//! Uses the collections that most solutions use, so that they are compiled once and not after each
//! rewrite. Nothing here is ever called.
//!
//! Below opt-level 2, rustc takes an instance of a generic function from a dependency that has it
//! already. Where it does not, a solution compiles its own, and only waits longer.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet, VecDeque};
use std::hash::Hash;
use std::hint::black_box;

use kata_graph::Coord;

#[global_allocator]
static HEAP: kata_worker::MeteredHeap = kata_worker::MeteredHeap;

/// Public and not generic, so it is compiled, with all that it calls.
#[inline(never)]
pub fn instances(node: usize, number: i32, cell: Coord) {
    search_over(node);
    search_over(number);
    search_over(cell);
    search_over((node, node));
    map(node, Some(node));
    map(cell, Some(cell));
    map(cell, node);
    heap(Reverse((node, cell)));
}

fn search_over<T: Copy + Eq + Hash>(place: T) {
    let mut seen = black_box(HashSet::from([place]));
    black_box((seen.insert(place), seen.contains(&place)));
    let mut queue = black_box(VecDeque::from([place]));
    queue.push_back(place);
    black_box(queue.pop_front());
    let mut path = black_box(vec![place; seen.len()]);
    path.push(place);
    path.reverse();
    black_box(path);
    map(place, place);
}

fn map<K: Copy + Eq + Hash, V: Copy>(key: K, value: V) {
    let mut map = black_box(HashMap::from([(key, value)]));
    black_box((map.insert(key, value), map.contains_key(&key), map.get(&key), map[&key]));
    black_box(map.entry(key).or_insert(value));
}

fn heap<T: Copy + Ord>(entry: T) {
    let mut heap = black_box(BinaryHeap::from([entry]));
    heap.push(entry);
    black_box(heap.pop());
}
