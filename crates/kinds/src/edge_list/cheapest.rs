//! Cheapest routes, where links have weights of 0 or more.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::EdgeList;
use super::search::trail;

/// The cheapest route from one node to each other.
pub struct Routes {
    /// `None` where there is no route.
    pub cost: Vec<Option<i32>>,
    parent: Vec<Option<usize>>,
}

impl Routes {
    pub fn path_to(&self, node: usize) -> Vec<usize> {
        trail(&self.parent, node)
    }
}

impl EdgeList {
    pub fn cheapest_from(&self, source: usize) -> Routes {
        let (leaving, count) = (self.leaving(), self.node_count);
        let (mut cost, mut parent) = (vec![None; count], vec![None; count]);
        cost[source] = Some(0);
        let mut heap = BinaryHeap::from([Reverse((0_i32, source))]);
        while let Some(Reverse((so_far, node))) = heap.pop() {
            if cost[node] != Some(so_far) {
                continue;
            }
            for link in leaving[node].iter().map(|&index| self.links[index]) {
                let offer = so_far.saturating_add(link.weight);
                if cost[link.to].is_none_or(|known| offer < known) {
                    (cost[link.to], parent[link.to]) = (Some(offer), Some(node));
                    heap.push(Reverse((offer, link.to)));
                }
            }
        }
        Routes { cost, parent }
    }
}
