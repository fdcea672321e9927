//! Cheapest routes, where links have weights of 0 or more.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::list::EdgeList;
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
    /// No route that leaves each node once at most costs more than this.
    pub fn dearest_route_bound(&self) -> i64 {
        let mut dearest_exit = vec![0; self.node_count];
        for link in &self.links {
            dearest_exit[link.from] = link.weight.max(dearest_exit[link.from]);
        }
        dearest_exit.into_iter().map(i64::from).sum()
    }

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

    /// The cost and the nodes of a cheapest route of up to `most_links`, by Bellman-Ford.
    pub fn cheapest_within(
        &self,
        from: usize,
        to: usize,
        most_links: usize,
    ) -> Option<(i32, Vec<usize>)> {
        // Each route is kept as its cost, its last node, and the place of the route before that.
        let mut routes = vec![(0_i32, from, None)];
        let (leaving, mut best) = (self.leaving(), vec![None; self.node_count]);
        best[from] = Some(0);
        let mut fresh = 0..1;
        for _ in 0..most_links.min(self.node_count) {
            let round_start = routes.len();
            for before in fresh {
                let (so_far, node, _) = routes[before];
                for link in leaving[node].iter().map(|&index| self.links[index]) {
                    let route = (so_far.saturating_add(link.weight), link.to, Some(before));
                    match best[link.to] {
                        Some(known) if routes[known].0 <= route.0 => {}
                        Some(known) if known >= round_start => routes[known] = route,
                        _ => {
                            best[link.to] = Some(routes.len());
                            routes.push(route);
                        }
                    }
                }
            }
            fresh = round_start..routes.len();
        }
        let places = std::iter::successors(best[to], |&place| routes[place].2);
        let mut nodes: Vec<_> = places.map(|place| routes[place].1).collect();
        nodes.reverse();
        Some((routes[best[to]?].0, nodes))
    }
}
