//! Searches for cheapest routes as people write them, for models of mistakes.

use super::network::Network;

/// A way to reach a node.
#[derive(Clone, Copy)]
pub struct Entry {
    pub cost: i32,
    pub node: usize,
    links: usize,
    last_weight: i32,
}

/// Which waiting entry comes out next.
#[derive(Clone, Copy, PartialEq)]
pub enum Next {
    Cheapest,
    Dearest,
    LowestNode,
    HighestNode,
    LightestLink,
    Oldest,
    Newest,
}

/// What keeps a node from being explored again.
#[derive(Clone, Copy, PartialEq)]
pub enum Guard {
    MarkOnPush,
    MarkOnPop,
    /// Only a cost that beats the best so far goes in.
    Table,
    TableAndMark,
}

pub struct Outcome {
    /// What the search takes each node to cost.
    pub costs: Vec<Option<i32>>,
    /// All that came out, in order.
    pub popped: Vec<Entry>,
}

impl Outcome {
    /// For a search that reached every node, the cost of the last to come out for the first time.
    pub fn cost_of_last_closed(&self) -> Option<i32> {
        let first_out = |node| self.popped.iter().position(|entry| entry.node == node);
        let last =
            (0..self.costs.len()).try_fold(0, |last, node| Some(last.max(first_out(node)?)))?;
        Some(self.popped[last].cost)
    }
}

/// No route goes on once it has `most_links`.
pub fn search(network: &Network, next: Next, guard: Guard, most_links: usize) -> Outcome {
    let (leaving, count) = (network.list.leaving(), network.count());
    let (mut costs, mut is_marked, mut popped) =
        (vec![None; count], vec![false; count], Vec::new());
    costs[network.start] = Some(0);
    let mut waiting = vec![Entry { cost: 0, node: network.start, links: 0, last_weight: 0 }];
    while let Some(place) = next.among(&waiting) {
        let entry = waiting.remove(place);
        popped.push(entry);
        if std::mem::replace(&mut is_marked[entry.node], true) && guard != Guard::Table {
            continue;
        }
        costs[entry.node].get_or_insert(entry.cost);
        for &place in leaving[entry.node].iter().filter(|_| entry.links < most_links) {
            let link = network.list.links[place];
            let (cost, known) = (entry.cost + link.weight, costs[link.to]);
            let goes_in = match guard {
                Guard::MarkOnPush | Guard::MarkOnPop => known.is_none(),
                Guard::Table | Guard::TableAndMark => known.is_none_or(|known| cost < known),
            };
            if goes_in {
                costs[link.to] = (guard != Guard::MarkOnPop).then_some(cost);
                waiting.push(Entry {
                    cost,
                    node: link.to,
                    links: entry.links + 1,
                    last_weight: link.weight,
                });
            }
        }
    }
    Outcome { costs, popped }
}

impl Next {
    fn among(self, waiting: &[Entry]) -> Option<usize> {
        (0..waiting.len()).min_by_key(|&place| {
            let Entry { cost, node, last_weight, .. } = waiting[place];
            match self {
                Self::Cheapest => (cost, node as i32),
                Self::Dearest => (-cost, -(node as i32)),
                Self::LowestNode => (node as i32, cost),
                Self::HighestNode => (-(node as i32), cost),
                Self::LightestLink => (last_weight, node as i32),
                Self::Oldest => (place as i32, 0),
                Self::Newest => (-(place as i32), 0),
            }
        })
    }
}
