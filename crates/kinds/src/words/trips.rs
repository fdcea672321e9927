//! Tickets between airports, which one trip from JFK uses up.

use kata_judge::Rng;

use super::names::Names;
use super::rows::Table;
use crate::edge_list::EdgeList;

const START: &str = "JFK";

/// JFK is node 0.
pub struct Flights<'a> {
    pub airports: Names<'a>,
    pub list: EdgeList,
}

/// The airports of a search that always takes the smallest ticket that is left.
pub struct Walk {
    pub on_arrival: Vec<String>,
    /// As they run out of tickets, from last to first. This is the smallest trip, if any exists.
    pub on_leaving: Vec<String>,
}

impl<'a> Flights<'a> {
    pub fn of(tickets: &'a Table) -> Self {
        let mut airports = Names::default();
        airports.add(START);
        let ends: Vec<_> =
            tickets.iter().map(|it| (airports.add(&it[0]), airports.add(&it[1]))).collect();
        Self { list: EdgeList::new(airports.words.len(), ends), airports }
    }

    pub fn walk(&self) -> Walk {
        let code = |node: usize| self.airports.words[node];
        let mut list = self.list.clone();
        list.links.sort_by_key(|link| code(link.to));
        let (graph, mut used) = (list.graph(), vec![0; list.node_count]);
        let (mut path, mut on_arrival, mut on_leaving) = (vec![0], vec![START.into()], Vec::new());
        while let Some(node) = path.pop() {
            if let Some(&next) = graph[node].get(used[node]) {
                used[node] += 1;
                path.extend([node, next]);
                on_arrival.push(code(next).into());
            } else {
                on_leaving.push(code(node).into());
            }
        }
        on_leaving.reverse();
        Walk { on_arrival, on_leaving }
    }

    pub fn has_trip(&self) -> bool {
        let (arriving, leaving) = (self.list.in_degrees(), self.list.reversed().in_degrees());
        let can_reach = |node: usize| leaving[node] <= arriving[node] + usize::from(node == 0);
        (0..self.list.node_count).all(can_reach) && self.list.components().len() == 1
    }
}

pub fn tickets_for(trip: &[String]) -> Table {
    trip.windows(2).map(<[String]>::to_vec).collect()
}

/// `count` different codes with JFK first. They are often alike, or at the alphabet's ends.
fn codes(count: usize, rng: &mut Rng) -> Vec<String> {
    let letters = match rng.bool() && count < 60 {
        true => b"AFJKZ".to_vec(),
        false => Vec::from_iter(b'A'..=b'Z'),
    };
    let mut codes = vec![START.to_string()];
    let mut seen = std::collections::HashSet::from([START.to_string()]);
    while codes.len() < count {
        let code: String =
            (0..3).map(|_| char::from(letters[rng.usize(..letters.len())])).collect();
        codes.extend(seen.insert(code.clone()).then_some(code));
    }
    codes
}

/// The tickets of a trip through these places of `codes`, in a random order.
fn shuffled(stops: &[usize], codes: &[String], rng: &mut Rng) -> Table {
    let mut tickets = tickets_for(&Vec::from_iter(stops.iter().map(|&stop| codes[stop].clone())));
    rng.shuffle(&mut tickets);
    tickets
}

/// Every trip of up to five flights between four airports, with its tickets in both orders.
pub fn tiny() -> Vec<Table> {
    let (mut trips, mut tables) = (vec![vec![START.to_string()]], Vec::new());
    for _ in 0..5 {
        let longer = |trip: &Vec<String>| {
            let others = ["AAA", START, "SFO", "ZZZ"]
                .into_iter()
                .filter(|&code| trip[trip.len() - 1] != code);
            others.map(|code| [&trip[..], &[code.into()]].concat()).collect::<Vec<_>>()
        };
        trips = trips.iter().flat_map(longer).collect();
        for mut tickets in trips.iter().map(|trip| tickets_for(trip)) {
            tickets.sort_unstable();
            tables.extend([tickets.clone(), tickets.into_iter().rev().collect()]);
        }
    }
    tables.sort_by(|one: &Table, other| (one.len(), one).cmp(&(other.len(), other)));
    tables.dedup();
    tables
}

/// A random trip among up to so many airports.
pub fn tour(size: usize, airports: usize, rng: &mut Rng) -> Table {
    let mut stops = vec![0];
    (0..size).for_each(|last| stops.push((stops[last] + rng.usize(1..airports)) % airports));
    shuffled(&stops, &codes(airports, rng), rng)
}

pub fn chain(size: usize, rng: &mut Rng) -> Table {
    shuffled(&Vec::from_iter(0..=size), &codes(size + 1, rng), rng)
}

/// From JFK to each other airport and back.
pub fn hub(size: usize, rng: &mut Rng) -> Table {
    let stops: Vec<_> = (0..=size).map(|at| at % 2 * at.div_ceil(2)).collect();
    shuffled(&stops, &codes(size, rng), rng)
}

/// A round trip has to come first, but the smaller flight leads to a hub with no way back. A search
/// that undoes flights tries that hub's round trips in every order.
pub fn trap(size: usize, rng: &mut Rng) -> Table {
    let mut codes = codes(size, rng);
    codes[1..].sort_unstable();
    let round_trips = (0..size - 3).map(|at| if at % 2 == 0 { 3 + at / 2 } else { 1 });
    shuffled(&Vec::from_iter([0, 2, 0, 1].into_iter().chain(round_trips)), &codes, rng)
}
