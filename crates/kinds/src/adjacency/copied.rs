//! The answer of a task that copies a graph of linked nodes.

use borsh::BorshDeserialize;
use kata_graph::linked::Snapshot;
use kata_judge::Json;
use kata_judge::prelude::*;

use super::query::Query;

/// Every node that there is after the call. A node's *place* is its index here, and the input's
/// own nodes have the first places.
pub struct Copied {
    /// Each node's value, and the places of its neighbours.
    pub nodes: Vec<(i32, Vec<usize>)>,
    pub returned: Option<usize>,
}

fn node(input: &Query, index: usize, first_place: usize) -> (i32, Vec<usize>) {
    (index as i32 + 1, input.graph[index].iter().map(|next| first_place + next).collect())
}

impl Copied {
    pub fn of(input: &Query) -> Self {
        let count = input.size();
        let nodes = (0..2 * count).map(|place| node(input, place % count, place / count * count));
        Self { nodes: nodes.collect(), returned: (count > 0).then_some(count) }
    }

    /// The places that can be reached from the returned node, by value.
    pub fn reached(&self) -> Vec<usize> {
        let (mut places, mut waiting) = (Vec::new(), Vec::from_iter(self.returned));
        let mut seen = vec![false; self.nodes.len()];
        while let Some(place) = waiting.pop() {
            if !std::mem::replace(&mut seen[place], true) {
                places.push(place);
                waiting.extend(&self.nodes[place].1);
            }
        }
        places.sort_by_key(|&place| (self.nodes[place].0, place));
        places
    }

    /// The values of a node's neighbours.
    pub fn list(&self, place: usize) -> Vec<i32> {
        self.nodes[place].1.iter().map(|&next| self.nodes[next].0).collect()
    }

    /// The copy as LeetCode prints it.
    pub fn lists(&self) -> Option<Vec<Vec<i32>>> {
        self.returned.map(|_| self.reached().into_iter().map(|place| self.list(place)).collect())
    }

    /// The first of the input's nodes that is not as it was.
    pub fn changed(&self, input: &Query) -> Option<usize> {
        (0..input.size()).find(|&index| self.nodes[index] != node(input, index, 0))
    }

    pub fn check(&self, input: &Query, right: &Self) -> Result<(), Flaw> {
        let blame = |value: i32, message: String| {
            Err(Flaw::at([(value as usize).wrapping_sub(1)], message))
        };
        if let Some(place) = self.changed(input) {
            let (value, (now, _)) = (place as i32 + 1, &self.nodes[place]);
            let [list, before] = [self, right].map(|it| it.list(place).to_text());
            let change = match () {
                _ if *now != value => format!("its value is now {now}"),
                _ if list != before => format!("it listed {before}, and now lists {list}"),
                _ => "its list now leads to other nodes".into(),
            };
            return blame(value, format!("The original node {value} has changed: {change}."));
        }
        let returned = match (self.returned, right.returned) {
            (None, None) => return Ok(()),
            (Some(returned), Some(_)) => returned,
            (None, _) => return Err("It returned None, but the graph has a node.".into()),
            (_, None) => return Err("It returned a node, but the graph has none.".into()),
        };
        let (reached, value) = (self.reached(), |place: usize| self.nodes[place].0);
        if let Some(&shared) = [returned].iter().chain(&reached).find(|&&it| it < input.size()) {
            let verb = if shared == returned { "It returned" } else { "The copy leads to" };
            return blame(
                value(shared),
                format!("{verb} the original node {}, and not a new one.", value(shared)),
            );
        }
        if value(returned) != 1 {
            return blame(
                value(returned),
                format!("It returned a node with the value {}, not 1.", value(returned)),
            );
        }
        if let Some(pair) = reached.windows(2).find(|pair| value(pair[0]) == value(pair[1])) {
            return blame(
                value(pair[0]),
                format!("The copy has two nodes with the value {}.", value(pair[0])),
            );
        }
        // A value that the input lacks shows in the list of a node that leads to it.
        for place in
            reached.into_iter().filter(|&it| (1..=input.size() as i32).contains(&value(it)))
        {
            let mut lists = [self.list(place), right.list(value(place) as usize - 1)];
            lists.iter_mut().for_each(|list| list.sort_unstable());
            if lists[0] != lists[1] {
                let ([list, wanted], value) = (lists.map(|list| list.to_text()), value(place));
                return blame(
                    value,
                    format!(
                        "The copy of node {value} lists {list}, but the original lists {wanted}."
                    ),
                );
            }
        }
        Ok(())
    }
}

impl Answer for Copied {
    fn encode(&self) -> Vec<u8> {
        borsh::to_vec(&(&self.nodes, self.returned)).expect("an answer fits in memory")
    }

    fn decode(bytes: &[u8]) -> Self {
        let (nodes, returned) =
            Snapshot::try_from_slice(bytes).expect("the worker sends a snapshot");
        Self { nodes, returned }
    }

    fn text(&self) -> String {
        self.lists().to_text()
    }

    fn json(&self) -> Json {
        self.lists().to_json()
    }
}
